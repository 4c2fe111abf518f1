import type { Lesson } from '#shared/contract/lessons';
import { dayOf } from '#shared/journal/days';
import { countSessions } from '#shared/sessions/wording';
import { example, type Register } from '../../command';
import { colour, oneLine } from '../../terminal';
import { askAssistant, type AskOptions, withAskOptions } from '../assistant/ask';

const SHORT_ID = 8;
const QUOTES_SHOWN = 3;
/** The others get one line each, so that the best do not scroll away. */
const QUOTED = 5;

function linesOf({ id, text, kind, sessions, scope, entry, proposal, quotes, byAssistant }: Lesson): string[] {
  const indent = ' '.repeat(SHORT_ID + 2);
  const standing = proposal ? `proposed as ${proposal}` : entry ? `in the memory as ${entry.slice(0, 10)}` : scope;
  return [
    `${colour.dim(id.slice(0, SHORT_ID))}  ${colour.bold(oneLine(text, 200))}`,
    indent +
      oneLine(`${kind} · ${countSessions(sessions)} · ${standing}${byAssistant ? ' · worded by your assistant' : ''}`),
    ...quotes
      .slice(0, QUOTES_SHOWN)
      .map((quote) => indent + colour.dim(`${dayOf(quote.at)}  “${oneLine(quote.text)}”`)),
    '',
  ];
}

interface ProposeOptions {
  readonly as?: string;
  readonly to?: string;
  readonly skill?: string;
}

export const lessonsCommand: Register = (program, action) => {
  const lessons = program.command('lessons').description('list what you keep telling your agents, best first');
  withAskOptions(lessons, 'first have the assistant group and word them')
    .addHelpText('after', example('coppice lessons', 'coppice lessons propose 3f2a91c0'))
    .action(
      action(async (session, options: AskOptions) => {
        const { call, print, json } = session;
        if (options.ask && !(await askAssistant(session, 'lessons', undefined, options))) return;
        const listed = await call('lessons.list', {});
        const isOff = !json && listed.length === 0 && !(await call('sessions.state', {})).on;
        const none = isOff
          ? 'Lessons come from sessions, which are off. To read them: coppice sessions on'
          : 'There are no lessons. One appears when you ask for the same thing in several sessions.';
        const next = 'Next: coppice lessons propose ID, or coppice lessons dismiss ID';
        const lines = listed.flatMap((lesson, at) => (at < QUOTED ? linesOf(lesson) : linesOf(lesson).slice(0, 1)));
        print(listed, () => (listed.length > 0 ? [...lines, next] : none));
      }),
    );
  lessons
    .command('propose <id>')
    .description('queue a lesson for review; its quotes stay on this machine')
    .option('--as <text>', 'your own wording')
    .option('--to <scope>', 'who needs it, in place of the suggested scope')
    .option('--skill <name>', 'make it a new skill, and not an entry')
    .addHelpText(
      'after',
      example('coppice lessons propose 3f2a91c0 --as "Add a test with every fix." --to project:shop'),
    )
    .action(
      action(async ({ call, print }, id: string, { as: text, to, skill }: ProposeOptions) => {
        const proposed = await call('lessons.propose', { id, text, to, skill });
        print(proposed, () => [
          `Proposed as ${colour.bold(proposed.id)}, for ${oneLine(proposed.file)}.`,
          ...proposed.warnings.map(({ message }) => colour.yellow(`! ${oneLine(message, 400)}`)),
        ]);
      }),
    );
  lessons
    .command('dismiss <id>')
    .description('drop a lesson for good')
    .addHelpText('after', example('coppice lessons dismiss 3f2a91c0'))
    .action(
      action(async ({ call, print }, id: string) => {
        const dismissed = await call('lessons.dismiss', { id });
        print(dismissed, () => [
          `Dismissed: ${oneLine(dismissed.text, 200)}`,
          colour.dim(`To take that back: coppice lessons restore ${dismissed.id.slice(0, SHORT_ID)}`),
        ]);
      }),
    );
  lessons
    .command('restore <id>')
    .description('bring back a dismissed lesson')
    .addHelpText('after', example('coppice lessons restore 3f2a91c0'))
    .action(
      action(async ({ call, print }, id: string) =>
        print(await call('lessons.restore', { id }), () => 'The lesson is back.'),
      ),
    );
};
