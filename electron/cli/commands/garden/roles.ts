import { Argument } from 'commander';
import { roleNames } from '#shared/contract/role-names';
import type { ListedRole, Role } from '#shared/contract/roles';
import { example, type Register } from '../../command';
import { printDone } from '../../print-done';
import { colour, oneLine } from '../../terminal';

function describe(listed: readonly ListedRole[]): string[] {
  return roleNames.flatMap((role) => {
    const own = listed.filter((each) => each.role === role);
    const rows = own.map(
      ({ file, entries, why }) =>
        `${String(entries).padStart(6)}  ${oneLine(file, 300)}  ${colour.dim(oneLine(why, 300))}`,
    );
    return own.length > 0 ? [colour.bold(role), ...rows] : [];
  });
}

export const roles: Register = (program, action) => {
  const command = program
    .command('roles')
    .description('list the files by role, each with its number of entries and the reason')
    .addHelpText('after', example('coppice roles', 'coppice roles set wiki document'))
    .action(
      action(async ({ call, print }) => {
        const listed = await call('roles.list', {});
        print(listed, () => (listed.length > 0 ? describe(listed) : 'The memory has no Markdown files.'));
      }),
    );
  command
    .command('set')
    .description('correct the role of a file or a folder; "auto" takes a correction back')
    .argument('<path>')
    .addArgument(new Argument('<role>').choices([...roleNames, 'auto']))
    .addHelpText('after', example('coppice roles set wiki document', 'coppice roles set wiki auto'))
    .action(
      action(async (session, path: string, role: Role | 'auto') =>
        printDone(session, await session.call('roles.set', { path, role })),
      ),
    );
};
