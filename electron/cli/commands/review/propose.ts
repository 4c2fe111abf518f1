import fs from 'node:fs';
import { CoppiceError } from '#shared/errors';
import type { RequestedChange } from '#shared/contract/review';
import { errorCode } from '#core/base/disk';
import { collect, example, type Register } from '../../command';
import { colour, oneLine } from '../../terminal';

interface Options {
  readonly why: string;
  readonly title?: string;
  readonly agent?: string;
  readonly project?: string;
  readonly under?: string;
  readonly add?: string[];
  readonly replace?: string[];
  readonly with?: string[];
  readonly remove?: string[];
  readonly content?: string;
}

async function readContent(source: string): Promise<string> {
  const { decodeText, MAX_TEXT_BYTES } = await import('#core/base/decode');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Reading stops once the text is sure to be refused.
    for await (const chunk of source === '-' ? process.stdin : fs.createReadStream(source)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MAX_TEXT_BYTES) break;
    }
    return decodeText(source === '-' ? 'The standard input' : source, Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof CoppiceError) throw error;
    throw new CoppiceError('not-found', `${source} cannot be read (${errorCode(error)}).`);
  }
}

async function requestsIn(
  file: string,
  { add = [], replace = [], with: wordings = [], remove = [], under, content }: Options,
): Promise<RequestedChange[]> {
  const requests = [
    ...replace.map((old, index) => ({ file, replace: old, with: wordings[index]! })),
    ...remove.map((old) => ({ file, remove: old })),
    ...add.map((text) => ({ file, add: text, under })),
  ];
  if (replace.length !== wordings.length) throw new CoppiceError('usage', '--replace and --with go together.');
  if (under !== undefined && !add.length) throw new CoppiceError('usage', '--under goes with --add.');
  if ((content === undefined) === (requests.length === 0))
    throw new CoppiceError('usage', 'Give --add, --replace with --with, or --remove; or else --content alone.');
  return content === undefined ? requests : [{ file, content: await readContent(content) }];
}

export const propose: Register = (program, action) =>
  program
    .command('propose <file>')
    .description('queue a change for the person to review')
    .requiredOption('--why <text>', 'the reason')
    .option('--add <text>', 'add an entry (may be repeated)', collect)
    .option('--under <heading>', 'the section to add to')
    .option('--replace <old>', 'the entry, or the part of one, to replace (may be repeated)', collect)
    .option('--with <new>', 'its new wording', collect)
    .option('--remove <old>', 'the entry to remove (may be repeated)', collect)
    .option('--content <path>', 'a file with the whole new text, or - for standard input')
    .option('--title <text>', 'a few words for the queue')
    .option('--agent <name>', 'who proposes it')
    .option('--project <name>', 'the project it came from')
    .addHelpText(
      'after',
      example('coppice propose personal/my-voice.md --add "Open with the point." --why "You cut both introductions"'),
    )
    .action(
      action(async ({ call, print }, file: string, options: Options) => {
        const { why, title, agent, project } = options;
        const proposed = await call('review.propose', {
          changes: await requestsIn(file, options),
          why,
          title,
          agent,
          project,
        });
        print(proposed, () => [
          `Proposed as ${colour.bold(proposed.id)}.`,
          ...proposed.warnings.map(({ message }) => colour.yellow(`! ${oneLine(message, 400)}`)),
        ]);
      }),
    );
