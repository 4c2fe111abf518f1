import { isProjectEntry } from '#shared/contract/project-entry';
import { example, type Register } from '../../command';
import { printDone } from '../../print-done';
import { compost } from './compost';
import { prune } from './prune';
import { remember } from './remember';
import { repair } from './repair';
import { restore } from './restore';
import { move, scopes } from './scopes';
import { supersede } from './supersede';

/** A command that takes entries' ids and nothing else. */
function onEntries(name: 'archive' | 'keep' | 'confirm' | 'pin' | 'unpin', description: string): Register {
  return (program, action) =>
    program
      .command(`${name} <id...>`)
      .description(description)
      .addHelpText('after', example(`coppice ${name} 7be04a91 c2d81f30`))
      .action(
        action(async (session, ids: string[]) => {
          const method =
            name === 'keep' && ids.every(isProjectEntry) ? 'projectFiles.keep' : (`curate.${name}` as const);
          printDone(session, await session.call(method, { ids }));
        }),
      );
}

export const curateCommands: readonly Register[] = [
  remember,
  prune,
  onEntries('archive', 'move entries to a record that no agent loads and search finds'),
  move,
  scopes,
  supersede,
  onEntries('keep', "dismiss entries' flags until their text changes"),
  onEntries('confirm', 'say that entries are still true'),
  onEntries('pin', 'keep entries in place through consolidation'),
  onEntries('unpin', 'take the pin off entries'),
  repair,
  compost,
  restore,
];
