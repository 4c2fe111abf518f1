import type { Summary } from '#shared/contract/summary';
import { FLAG_NAMES } from '#shared/hosts/flag-names';
import { describeLoaded, describeRepeated, describeStale } from '#shared/hosts/summary-wording';
import { formatNumber, plural } from '#shared/plural';
import { example, type Register } from '../../command';
import { colour, oneLine } from '../../terminal';

const MOST_ROWS = 5;

type Row = readonly [figure: string, text: string];

function section(title: string, sentence: string, rows: readonly Row[], next: string | false): string[] {
  const shown = rows.length > MOST_ROWS + 1 ? rows.slice(0, MOST_ROWS) : rows;
  const width = Math.max(...shown.map(([figure]) => figure.length));
  return [
    colour.bold(title),
    `  ${sentence}`,
    ...shown.map(([figure, text]) => `    ${figure.padStart(width)}  ${oneLine(text)}`),
    ...(rows.length > shown.length ? [colour.dim(`    and ${rows.length - MOST_ROWS} more`)] : []),
    ...(next ? [`  Next: ${colour.green(next)}`] : []),
  ];
}

export function summaryLines(summary: Summary): string[] {
  const { loaded, stale, repeated } = summary;
  const [agent] = loaded.agents;
  const toLoaded = agent ? `coppice context --agent ${agent}` : 'coppice setup';
  return [
    ...section(
      `What agents load: ${plural(loaded.tokens, 'token')}`,
      describeLoaded(loaded),
      loaded.files.map(({ file, tokens }) => [formatNumber(tokens), file]),
      loaded.files.length > 0 ? toLoaded : 'coppice roles set FILE loaded',
    ),
    '',
    ...section(
      `What is stale: ${plural(stale.tokens, 'token')}`,
      describeStale(summary),
      stale.kinds.map(({ kind, entries, tokens }) => [
        formatNumber(tokens),
        `${FLAG_NAMES[kind]}, ${plural(entries, 'entry')}`,
      ]),
      stale.entries + stale.elsewhere > 0 && 'coppice check, then coppice archive ID... or coppice prune ID...',
    ),
    '',
    ...section(
      'What you keep repeating',
      describeRepeated(repeated),
      repeated.lessons.map(({ text, sessions }) => [plural(sessions, 'session'), text]),
      repeated.sessionsOn
        ? repeated.lessons.length > 0 && 'coppice lessons'
        : 'coppice sessions on, then coppice lessons',
    ),
  ];
}

export const summary: Register = (program, action) =>
  program
    .command('summary')
    .description('show what agents load, what is stale and what you keep repeating')
    .addHelpText('after', example('coppice summary'))
    .action(
      action(async ({ call, print }) => {
        const read = await call('summary.read', {});
        print(read, () => summaryLines(read));
      }),
    );
