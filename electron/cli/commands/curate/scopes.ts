import { describeScope, formatScope, parseScope, SCOPE_FORMS } from '#shared/contract/scope';
import { example, type Register, type Session } from '../../command';
import { printDone } from '../../print-done';
import { colour, oneLine, plain, table } from '../../terminal';

/** Runs a write to a scope. A name that is new may be meant or mistyped, so it is taken, and pointed out. */
export async function withScope(session: Session, typed: string, write: () => Promise<void>): Promise<void> {
  const scope = parseScope(typed);
  const known = await session.call('scopes.list', {});
  await write();
  if (!known.some((choice) => choice.scope === formatScope(scope)))
    console.error(`Coppice has not seen ${describeScope(scope)} yet. If the name is wrong, run "coppice undo".`);
}

export const move: Register = (program, action) =>
  program
    .command('move <id...>')
    .description('move entries to the sessions that need them')
    .requiredOption('--to <scope>', SCOPE_FORMS)
    .addHelpText('after', example('coppice move 7be04a91 c2d81f30 --to project:shop'))
    .action(
      action((session, ids: string[], { to }: { to: string }) =>
        withScope(session, to, async () => {
          const done = await session.call('scopes.move', { ids, to });
          printDone(session, done, `${done.local ? 'Kept on this machine, in' : 'Now in'} ${plain(done.file)}.`);
        }),
      ),
    );

export const scopes: Register = (program, action) =>
  program
    .command('scopes')
    .description("list the scopes, suggested moves and local projects' entries")
    .addHelpText('after', example('coppice scopes'))
    .action(
      action(async ({ call, print }) => {
        const all = {
          scopes: await call('scopes.list', {}),
          suggestions: await call('scopes.suggestions', {}),
          local: await call('scopes.localEntries', {}),
        };
        const section = (title: string, lines: readonly string[]) =>
          lines.length > 0 ? ['', colour.bold(title), ...lines] : [];
        const short = (id: string) => id.slice(0, 8);
        print(all, () => [
          ...table(all.scopes.map(({ scope, file, local }) => [plain(scope), local ? 'on this machine' : plain(file)])),
          ...section(
            'Suggested moves',
            all.suggestions.flatMap(({ ids, text, to, why }) => [
              oneLine(text),
              colour.dim(`  ${plain(why)}`),
              `  coppice move ${ids.map(short).join(' ')} --to ${plain(to)}`,
            ]),
          ),
          ...section(
            'Kept on this machine',
            table(all.local.map(({ id, project, text }) => [short(id), plain(project), oneLine(text)])),
          ),
        ]);
      }),
    );
