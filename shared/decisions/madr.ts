import type { RejectedOption } from './decision';
import { fieldNamed, unquote } from './fields';
import { statusLines, statusOf } from './status';
import { linesOf } from '../markdown/decision-files/lines';

export interface NewDecision {
  readonly title: string;
  readonly why: string;
  /** ISO 8601. */
  readonly date: string;
  readonly context?: string;
  readonly consequences?: string;
  readonly rejected?: readonly RejectedOption[];
  readonly evidence?: readonly string[];
  readonly reviewBy?: string;
  /** Paths of the records that it replaces wholly, and in part; `#anchor` picks one decision of a log or a crystal. */
  readonly supersedes?: readonly string[];
  readonly amends?: readonly string[];
  readonly project?: string;
  readonly agent?: string;
  readonly machine?: string;
  readonly checkpoint?: string;
  readonly recordedAt?: string;
  readonly cites?: Readonly<Record<string, string>>;
}

const oneLine = (text: string) => text.split(/\s+/).join(' ').trim().replaceAll('<!--', '<\\!--');

/** Keeps a person's paragraphs and lists, and escapes whatever would open a section, a fence or a field. */
function inert(text: string): string {
  return text
    .trim()
    .replaceAll('<!--', '<\\!--')
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .replace(/^(\s*)(?=#|```|~~~|---|===)/, '$1\\')
        .replace(/^(\W{0,8}(?:super[sc]ede[sd]|replace[sd]|amend(?:s|ed)|review|revisit)[\w *]{0,12}):/i, '$1\\:'),
    )
    .join('\n');
}

function scalar(value: string): string {
  const isPlain =
    /^[\p{L}\p{N}.][\p{L}\p{N}./_~#@-]*$/u.test(value) && !/^(?:true|false|null|yes|no|[\d.]+)$/i.test(value);
  return isPlain ? value : JSON.stringify(value);
}

function frontMatter(decision: NewDecision): string {
  const { date, reviewBy, project, agent, machine, checkpoint, supersedes = [], amends = [] } = decision;
  const values = {
    status: 'accepted',
    date,
    'recorded-at': decision.recordedAt,
    'review-by': reviewBy,
    project,
    agent,
    machine,
    checkpoint,
  };
  const lines = Object.entries(values).flatMap(([key, value]) => (value ? `${key}: ${scalar(value)}` : []));
  const cites = Object.entries(decision.cites ?? {}).map(([path, hash]) => `${path}@${hash}`);
  for (const [key, paths] of Object.entries({ supersedes, amends, cites })) {
    if (paths.length > 0) lines.push(`${key}:`, ...paths.map((path) => `  - ${scalar(path)}`));
  }
  return ['---', ...lines, '---'].join('\n');
}

/** A MADR 4 record. */
export function writeDecision(decision: NewDecision): string {
  const { why, context, consequences, rejected = [], evidence = [] } = decision;
  const title = oneLine(decision.title);
  const list = (items: readonly string[]) => items.map((item) => `- ${oneLine(item)}`).join('\n');
  const section = (heading: string, body?: string) => (body?.trim() ? [heading, body] : []);
  const against = rejected
    .filter(({ reason }) => reason.trim())
    .map(({ option, reason }) => `### ${oneLine(option)}\n\n- Bad, because ${oneLine(reason)}`);
  const blocks = [
    frontMatter(decision),
    `# ${title}`,
    ...section('## Context and Problem Statement', inert(context ?? '')),
    ...section(
      '## Considered Options',
      rejected.length > 0 ? list([title, ...rejected.map(({ option }) => option)]) : '',
    ),
    ...section('## Decision Outcome', `Chosen option: "${title}", because ${inert(why).replace(/^because /i, '')}`),
    ...section('### Consequences', inert(consequences ?? '')),
    ...section('## Pros and Cons of the Options', against.join('\n\n')),
    ...section('## Evidence', list(evidence)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/**
 * Rewrites a record's status line and nothing else. Any status but plain acceptance is kept after the new one, since it
 * tells whether and how far the record ever held. Null where there is no line that can be replaced safely.
 */
export function markSuperseded(text: string, successor: { title: string; path: string }): string | null {
  const lines = linesOf(text);
  const link = `[${oneLine(successor.title).replace(/[[\]|]/g, '')}](${successor.path.replace(/[ ()]/g, (found) => `%${found.charCodeAt(0).toString(16)}`)})`;
  const label = /^(?:[-*] |\| ?|#{1,6} )?\**(?:status|状態|状态)\**(?:[:：]\**| +\||\|) */i;
  const heading = lines.findIndex((line) => fieldNamed(line.heading?.title ?? '') === 'status');
  const labelled = lines.find((each) => each.zone !== 'code' && label.test(each.text));
  const line =
    labelled ?? (heading < 0 ? undefined : lines.slice(heading + 1).find((each) => statusLines(each.text)[0]));
  if (!line || (line.heading && !labelled)) return null;
  const opening = (labelled ? label : /^\s*(?:[-*+] )?(?:\[[xX]\] )?/).exec(line.text)![0];
  const value = line.text.slice(opening.length).trimEnd();
  const isFrontMatter = line.zone === 'front-matter';
  const written = isFrontMatter ? unquote(value) : value;
  if (!/\p{L}/u.test(written) || !['accepted', 'proposed'].includes(statusOf(written))) return null;
  const acceptance = /^[^\p{L}|]{0,6}(?:accepted|approved)[*_]{0,2}/iu.exec(written)?.[0];
  // Words straight after the link would be read as being about the successor.
  const rest =
    acceptance && /^\s*(?:$|[|·(])/.test(written.slice(acceptance.length))
      ? written.slice(acceptance.length)
      : `; was ${written}`;
  const status = isFrontMatter ? JSON.stringify(`superseded by ${link}${rest}`) : `Superseded by ${link}${rest}`;
  // Even places hold the lines and odd ones their endings.
  const pieces = text.split(/(\r\n|\n|\r)/);
  const place = (line.number - 1) * 2;
  if (!pieces[place]!.includes(opening + value)) return null;
  pieces[place] = pieces[place]!.replace(opening + value, () => opening + status);
  return pieces.join('');
}
