import type { ListedEntry } from '#shared/contract/garden';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { type Register, example } from '../../command';
import { colour, oneLine } from '../../terminal';

const SHORT_ID = 10;

const shown = (text: string, width: number) => oneLine(maskSecretShapes(text), width);

function describe({ id, file, line, text, updatedAt, pinned, flags }: ListedEntry, previous?: ListedEntry): string[] {
  const title = previous?.file === file ? [] : [...(previous ? [''] : []), colour.bold(oneLine(file, 300))];
  const place = `  ${id.slice(0, SHORT_ID)}  ${String(line).padStart(4)}  ${updatedAt.slice(0, 10)}  `;
  return [
    ...title,
    colour.dim(place) + (pinned ? colour.magenta('[pinned] ') : '') + shown(text, 90),
    ...flags.map(({ kind, message }) => ' '.repeat(place.length) + colour.yellow(`${kind}: ${shown(message, 200)}`)),
  ];
}

export const entries: Register = (program, action) =>
  program
    .command('entries')
    .description('list the live entries, each with its id, line, last change and flags')
    .option('--file <path>', 'only those of one file or folder')
    .option('--flagged', 'only those with a flag')
    .addHelpText('after', example('coppice entries --file personal/my-voice.md', 'coppice entries --flagged --json'))
    .action(
      action(async ({ call, print }, { file, flagged }: { file?: string; flagged?: true }) => {
        const listed = (await call('garden.entries', { file })).filter(({ flags }) => !flagged || flags.length > 0);
        print(listed, () =>
          listed.length > 0
            ? listed.flatMap((entry, index) => describe(entry, listed[index - 1]))
            : `There are no ${flagged ? 'flagged ' : ''}entries.`,
        );
        const memory = await call('memory.state', {});
        for (const problem of memory.state === 'open' ? memory.problems : [])
          if (!file || `${problem.file}/`.startsWith(file.replace(/\/?$/, '/')))
            console.error(oneLine(problem.message, 400));
      }),
    );
