import type { Conflict } from '#shared/contract/sync';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { example, type Register } from '../../command';
import { colour, oneLine, plain } from '../../terminal';

function conflictLines({ id, file, why, base, mine, theirs, machines, takes }: Conflict): string[] {
  const side = (label: string, text: string | null) => [
    `  ${colour.dim(oneLine(label))}`,
    `    ${text === null ? colour.dim('(nothing)') : plain(maskSecretShapes(text)).replaceAll('\n', '\n    ')}`,
  ];
  const choices = takes.filter((take) => take !== 'own').join('|');
  return [
    `${colour.bold(id)}  ${oneLine(file)}: ${oneLine(why, 200)}`,
    ...side('base', base),
    ...side(`mine (${machines.mine})`, mine),
    ...side(`theirs (${machines.theirs})`, theirs),
    colour.dim(`  coppice resolve ${id} --take ${choices}${takes.includes('own') ? ', or --with TEXT' : ''}`),
    '',
  ];
}

export const conflictsCommand: Register = (program, action) =>
  program
    .command('conflicts')
    .description('list what a sync could not merge')
    .addHelpText('after', example('coppice conflicts'))
    .action(
      action(async (session) => {
        const conflicts = await session.call('sync.conflicts', {});
        session.print(conflicts, () =>
          conflicts.length > 0 ? conflicts.flatMap(conflictLines).slice(0, -1) : 'No conflicts.',
        );
      }),
    );
