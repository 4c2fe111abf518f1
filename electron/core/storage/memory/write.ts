import { hasCode } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import type { Config } from '#shared/format/config';
import { IGNORE_FILE } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { asWriter, withGitLocks } from '#core/storage/git/publish';
import { eventPath } from '#core/storage/ledger/append';
import { commitDraft, type Message } from './commit-draft';
import { Draft } from './draft';
import { openMemory } from './open';
import { refuseClearCopy } from './refuse-clear-copy';
import { requireWritable, scanMemory } from './snapshot';

async function startDraft(context: Context): Promise<Draft> {
  const snapshot = await scanMemory(await openMemory(context));
  requireWritable(snapshot);
  const draft = new Draft(context, snapshot);
  const begins = snapshot.ledger.activeEvents('begin');
  if (!begins.length) await draft.record({ kind: 'begin', summary: 'Begin review', head: snapshot.head });
  // Coppice's first commit adds this file, and also any `begin` event that a proposal wrote without committing.
  if (!snapshot.committed.has(IGNORE_FILE)) {
    draft.records.set(IGNORE_FILE, 'ledger/\nproposals/\n');
    for (const begin of begins) draft.records.set(eventPath(begin), null);
  }
  return draft;
}

/**
 * The one write path. `plan` fills a draft from the memory as it is under the lock, and calls `draft.record`. All of it
 * becomes one commit, or nothing happens. If another program commits meanwhile, `plan` runs again.
 */
export async function writeMemory<Planned extends Message>(
  context: Context,
  plan: (draft: Draft) => Promise<Planned>,
): Promise<Planned & Done> {
  const memory = await openMemory(context);
  /** Plans, and gives the step that commits. */
  const prepare = async () => {
    const draft = await startDraft(context);
    const planned = await plan(draft);
    await refuseClearCopy(draft);
    return () =>
      draft.local
        .saveAround(() => commitDraft(draft, planned))
        .then((id) => ({ ...planned, commit: id, event: draft.events.at(-1)?.id ?? '' }));
  };
  return asWriter(memory, async () => {
    const commit = await prepare();
    return commit().catch((error: unknown) => {
      const { ref } = memory.head();
      if (!hasCode(error, 'changed') || !ref) throw error;
      // This time git's locks are held from the first read, so a program that commits in a loop cannot starve us.
      return withGitLocks(memory, ref, async () => (await prepare())());
    });
  });
}

/** A commit that changes the memory's settings and nothing else. */
export function writeConfig(context: Context, summary: string, change: (config: Config) => Config): Promise<Done> {
  return writeMemory(context, async (draft) => {
    await draft.configure(change);
    await draft.record({ kind: 'configure', summary });
    return { summary };
  });
}
