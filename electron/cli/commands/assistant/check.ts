import { describeResult } from '#shared/assistant/wording';
import type { JudgedEntry } from '#shared/contract/assistant';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { example, type Register } from '../../command';
import { colour, oneLine } from '../../terminal';
import { askAssistant, type AskOptions, withAskOptions } from './ask';

const heading = ({ id, file, line, text }: Omit<JudgedEntry, 'flag'>) =>
  `${colour.dim(`${id.slice(0, 10)}  ${oneLine(file)}:${line}`)}  ${oneLine(maskSecretShapes(text), 80)}`;
const note = (text: string) => `  ${oneLine(maskSecretShapes(text), 400)}`;

const NEXT = [
  'Both entries of a duplicate or a contradiction are listed, so take out only one.',
  'Next: coppice archive ID (true, but only history), coppice prune ID (wrong or useless), or coppice keep ID',
];

export const check: Register = (program, action) => {
  const command = program
    .command('check')
    .description('list the entries that look stale')
    .argument('[file]', 'one file, instead of the whole memory');
  withAskOptions(command, "first get the assistant's second opinion")
    .addHelpText('after', example('coppice check', 'coppice check AGENTS.md --ask'))
    .action(
      action(async (session, file: string | undefined, options: AskOptions) => {
        const answered = options.ask ? await askAssistant(session, 'opinion', file, options) : undefined;
        if (answered === null) return;
        const opinion = answered ?? (await session.call('assistant.opinion', { file }));
        const entries = (await session.call('garden.entries', { file })).filter(({ flags }) =>
          flags.some(({ kind }) => kind !== 'unconfirmed'),
        );
        session.print({ entries, ...opinion }, () => [
          ...entries.flatMap((entry) => [
            heading(entry),
            ...entry.flags.map(({ kind, message }) => colour.yellow(note(`${kind}: ${message}`))),
          ]),
          ...(entries.length === 0 ? ['No entry looks stale.'] : ['', ...NEXT]),
          ...(opinion.cleared.length > 0 ? ['', colour.bold('Flagged by a rule, and cleared by your assistant')] : []),
          ...opinion.cleared.flatMap((entry) => [heading(entry), note(`not ${entry.flag.kind}: ${entry.why}`)]),
          ...(answered ? ['', describeResult(answered)] : []),
        ]);
      }),
    );
};
