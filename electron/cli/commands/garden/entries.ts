import type { ListedEntry } from '#shared/contract/garden';
import { describeEvidence } from '#shared/hosts/evidence-wording';
import type { Problem } from '#shared/contract/memory';
import type { Call } from '#shared/contract/methods';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { type Register, example } from '../../command';
import { colour, oneLine } from '../../terminal';

const SHORT_ID = 10;

const shown = (text: string, width: number) => oneLine(maskSecretShapes(text), width);

function describe(
  { id, file, line, text, updatedAt, pinned, flags, evidence }: ListedEntry,
  previous?: ListedEntry,
): string[] {
  const title = previous?.file === file ? [] : [...(previous ? [''] : []), colour.bold(oneLine(file, 300))];
  const place = `  ${id.slice(0, SHORT_ID)}  ${String(line).padStart(4)}  ${updatedAt.slice(0, 10)}  `;
  // A skill's use is said once, and an ignored rule's flag has the counts already.
  const isNews = evidence?.used === undefined ? !flags.some(({ kind }) => kind === 'ignored') : title.length > 0;
  const seen =
    isNews && evidence?.lastAt ? [`${describeEvidence(evidence)}, last on ${evidence.lastAt.slice(0, 10)}.`] : [];
  return [
    ...title,
    colour.dim(place) + (pinned ? colour.magenta('[pinned] ') : '') + shown(text, 90),
    ...seen.map((words) => ' '.repeat(place.length) + colour.dim(words)),
    ...flags.map(({ kind, message }) => ' '.repeat(place.length) + colour.yellow(`${kind}: ${shown(message, 300)}`)),
  ];
}

async function listMemory(call: Call, file: string | undefined) {
  const listed = await call('garden.entries', { file });
  const memory = await call('memory.state', {});
  const isNamed = (problem: Problem) => !file || `${problem.file}/`.startsWith(file.replace(/\/?$/, '/'));
  return { entries: listed, problems: memory.state === 'open' ? memory.problems.filter(isNamed) : [] };
}

export const entries: Register = (program, action) =>
  program
    .command('entries')
    .description('list the live entries, each with its id, line, last change and flags')
    .option('--file <path>', 'only those of one file or folder')
    .option('--project <name>', "those of a project's own instruction files, by its name or folder")
    .option('--flagged', 'only those with a flag')
    .addHelpText(
      'after',
      example(
        'coppice entries --file personal/my-voice.md',
        'coppice entries --flagged --json',
        'coppice entries --project shop',
      ),
    )
    .action(
      action(
        async ({ call, print }, { file, project, flagged }: { file?: string; project?: string; flagged?: true }) => {
          const found =
            project === undefined
              ? await listMemory(call, file)
              : await call('garden.projectEntries', { project, file });
          const listed = found.entries.filter(({ flags }) => !flagged || flags.length > 0);
          print(listed, () =>
            listed.length > 0
              ? listed.flatMap((entry, index) => describe(entry, listed[index - 1]))
              : `There are no ${flagged ? 'flagged ' : ''}entries.`,
          );
          for (const { message } of found.problems) console.error(oneLine(message, 400));
        },
      ),
    );
