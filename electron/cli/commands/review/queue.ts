import type { QueueItem, ShownChange } from '#shared/contract/review';
import { example, type Register } from '../../command';
import { colour, oneLine, plain } from '../../terminal';

const STATES = { proposal: 'proposed', edit: 'not committed', commit: 'already live' };

function changeLines({ n, file, kind, headings, before, after }: ShownChange): string[] {
  // Whole texts, since this listing is what a person approves by id.
  const side = (sign: string, text: string | null, paint: (line: string) => string) =>
    text === null
      ? []
      : plain(text)
          .trimEnd()
          .split('\n')
          .map((line) => paint(`     ${sign} ${line}`));
  const place =
    [file, ...headings.slice(-1)].join(' › ') + (kind === 'layout' ? ': spacing, list markers or line ends' : '');
  return [`  ${n}. ${colour.dim(oneLine(place))}`, ...side('-', before, colour.red), ...side('+', after, colour.green)];
}

function itemLines({ id, kind, title, why, claims, observed, changes, warnings, broken }: QueueItem): string[] {
  const origin = [STATES[kind], claims.agent ?? observed?.author, claims.machine].filter(Boolean).join(' · ');
  return [
    `${colour.bold(id)}  ${oneLine(title)}  ${colour.dim(oneLine(origin))}`,
    ...(why && why !== title ? [`  ${oneLine(why, 400)}`] : []),
    ...changes.flatMap(changeLines),
    ...[broken ?? [], warnings.map(({ message }) => message)]
      .flat()
      .map((message) => colour.yellow(`  ! ${oneLine(message, 400)}`)),
    '',
  ];
}

export const queue: Register = (program, action) =>
  program
    .command('queue')
    .description('list what waits for review')
    .addHelpText('after', example('coppice queue'))
    .action(
      action(async ({ call, print }) => {
        const items = await call('review.queue', {});
        print(items, () => (items.length ? items.flatMap(itemLines).slice(0, -1) : 'Nothing waits for review.'));
      }),
    );
