import { CoppiceError, hasCode } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import { CONFIG_FILE, isOwnFile } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { isContained } from '#core/storage/git/working-files';
import { log } from '#core/base/log';
import { readOnlyReason, type Snapshot } from '#core/storage/memory/snapshot';
import { writeConfig } from '#core/storage/memory/write';
import { approveAs } from './decide';
import type { Item } from '#core/model/pending/item';
import { pendingItems } from '#core/model/pending/pending';
import { warningsForItems } from './queue';

export function acceptedFolders({ config }: Snapshot): string[] {
  return Object.keys(config.policies)
    .filter((folder) => config.policies[folder] === 'accept')
    .sort();
}

export function setPolicy(context: Context, typed: string, policy: 'review' | 'accept'): Promise<Done> {
  const folder = typed.replace(/^\.\/|\/+$/g, '');
  if (!isContained(folder) || isOwnFile(folder.toLowerCase()))
    throw new CoppiceError('bad-path', `${JSON.stringify(typed)} is not a folder of the memory.`);
  const summary = policy === 'accept' ? `Accept and list changes in ${folder}` : `Review changes in ${folder}`;
  return writeConfig(context, summary, (config) => {
    const { [folder]: _, ...others } = config.policies;
    return { ...config, policies: policy === 'accept' ? { ...others, [folder]: policy } : others };
  });
}

/** Accepts what waits in "accept and list" folders and has no warning. It never fails: what it cannot accept just waits. */
export async function applyPolicies(context: Context, snapshot: Snapshot): Promise<void> {
  const folders = acceptedFolders(snapshot);
  if (!folders.length || readOnlyReason(snapshot)) return;
  try {
    const items = await pendingItems(snapshot);
    // Otherwise an agent could switch review off by editing the policy itself.
    if (items.some(({ changes }) => changes.some(({ file }) => file === CONFIG_FILE))) return;
    const isInside = (file: string) => folders.some((folder) => file.startsWith(`${folder}/`));
    const isCovered = ({ changes, changedFiles = [], subject, broken, local }: Item) =>
      !broken &&
      !local &&
      changes.every(({ file, kind }) => isInside(file) && kind !== 'opaque') &&
      changedFiles.every(({ from }) => isInside(from)) &&
      // What the person has undone is theirs to decide.
      !snapshot.ledger.about(subject).some(({ kind }) => kind === 'undo');
    const covered = items.filter(isCovered);
    const warnings = await warningsForItems(
      context,
      snapshot,
      covered,
      items.filter(({ kind }) => kind === 'proposal'),
    );
    for (const [index, { id }] of covered.entries())
      if (!warnings[index]!.length)
        await approveAs({ ...context, via: 'policy' }, [id]).catch((error: unknown) => {
          if (!hasCode(error, 'changes-meaning')) throw error;
        });
  } catch (error) {
    log(context.environment, 'policy', error);
  }
}
