import type { FileVersions, QueueItem, ShownChange, Warning } from '#shared/contract/review';
import { lineRows } from '#shared/diff/line-rows';
import { diffWords } from '#shared/diff/words';
import { splitHidden } from '#shared/safety/hidden-text';
import { colour, oneLine, plain } from '../../terminal';

const STANDINGS = { proposal: 'proposal', edit: 'edit, not committed', commit: 'commit, already live' };

function revealed(text: string): string {
  return splitHidden(text)
    .map((part) => (part.hidden && part.hidden !== 'comment' ? `‹hidden: ${plain(part.revealed!)}›` : plain(part.text)))
    .join('');
}

/** Every line gets the sign, so that memory text cannot pass for the walk's own lines. */
const signed = (sign: string, text: string) => text.split('\n').map((line) => `  ${sign} ${line}`);
const tokens = (count: number) => `${count < 0 ? '' : '+'}${count} ${Math.abs(count) === 1 ? 'token' : 'tokens'}`;

function wordLines(before: string | null, after: string | null): string[] {
  const pieces = before !== null && after !== null ? diffWords(revealed(before), revealed(after)) : undefined;
  const side = (text: string | null, own: 'removed' | 'added', sign: string, paint: (text: string) => string) => {
    if (text === null) return [];
    const parts = pieces?.filter(({ kind }) => kind === 'same' || kind === own) ?? [
      { kind: own, text: revealed(text) },
    ];
    return signed(
      paint(sign),
      parts.map((part) => (part.kind === own ? part.text.replace(/.+/g, paint) : part.text)).join(''),
    );
  };
  return [...side(before, 'removed', '-', colour.red), ...side(after, 'added', '+', colour.green)];
}

function sourceLines(before: string | null, after: string | null): string[] {
  return lineRows(before ?? '', after ?? '').map((row) => {
    if (row.kind === 'skipped') return colour.dim(`    … ${row.count} unchanged`);
    const paint = { same: colour.dim, added: colour.green, removed: colour.red }[row.kind];
    return paint(`  ${{ same: ' ', added: '+', removed: '-' }[row.kind]} ${revealed(row.text)}`);
  });
}

export function describeSource(files: readonly FileVersions[]): string[] {
  return files.flatMap(({ file, before, after }) => ['', colour.bold(oneLine(file)), ...sourceLines(before, after)]);
}

function describeWarning({ kind, message }: Warning): string {
  return colour.yellow(`  ! ${kind}: ${oneLine(message, 600)}`);
}

export function describeItem(item: QueueItem, waiting: number): string[] {
  const { agent, machine, project } = item.claims;
  const claims = [agent, machine && `on ${machine}`, project && `in ${project}`].filter(Boolean).join(' ');
  const { total, everySession } = item.tokens;
  const facts = [
    item.why.trim() !== item.title && item.why && `Why        ${oneLine(item.why, 2000)}`,
    claims && `Claims     ${oneLine(claims)}`,
    item.observed && `Git shows  ${item.observed.commit.slice(0, 7)} by ${oneLine(item.observed.author)}`,
    !item.broken &&
      `Cost       ${everySession ? [...new Set([total, everySession])].map(tokens).join(', ') + ' in every session' : tokens(total)}`,
    item.rivals.length > 0 && `Rivals     ${item.rivals.length} more for the same entry`,
    item.repeats.length > 0 && `Repeats    ${item.repeats.length} more saying the same`,
    item.broken && colour.red(`Broken     ${oneLine(item.broken, 600)}`),
  ];
  return [
    '',
    colour.dim('─'.repeat(60)),
    colour.bold(oneLine(item.title)),
    colour.dim(
      `${STANDINGS[item.kind]} · ${new Date(item.at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })} · ${waiting} waiting`,
    ),
    ...facts.filter((fact) => typeof fact === 'string' && fact !== '').map(String),
    ...item.warnings.filter(({ n }) => n === undefined).map(describeWarning),
  ];
}

function describeBody({ kind, before, after, outdated, above, below }: ShownChange): string[] {
  if (kind === 'layout' && before === null) return ['    Only spacing, list markers or line ends differ.'];
  if (outdated && !outdated.placeIsGone) {
    const version = (name: string, text: string | null) =>
      signed(name.padEnd(8), text === null ? '(not there)' : revealed(text));
    return [...version('base', before), ...version('current', outdated.current), ...version('proposed', after)];
  }
  if (kind === 'file' || kind === 'layout') return sourceLines(before, after);
  const neighbour = (text?: string) => (text ? [colour.dim(`    ${oneLine(text, 74)}`)] : []);
  return [...neighbour(above), ...wordLines(before, after), ...neighbour(below)];
}

export function describeChange(item: QueueItem, change: ShownChange): string[] {
  const place = oneLine([change.file, ...change.headings.slice(-1)].join(' › '));
  const notes = [
    change.newFile && 'new file',
    change.kind === 'rename' && 'renamed',
    change.moved && 'moved',
    change.already && 'already so',
  ];
  return [
    '',
    colour.cyan([`${change.n}/${item.changes.length} ${place}`, ...notes].filter(Boolean).join(' · ')),
    ...describeBody(change),
    ...item.warnings.filter(({ n }) => n === change.n).map(describeWarning),
  ];
}
