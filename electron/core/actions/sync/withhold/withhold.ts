import fs from 'node:fs';
import path from 'node:path';
import { isPrivate } from '#shared/journal/project';
import { baseName } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { createExclusively } from '#core/base/disk';
import { loadMachine } from '#core/base/machine';
import { listCommits, type ListedCommit } from '#core/storage/git/commit-stream';
import { withLock } from '#core/storage/git/locks';
import { asWriter } from '#core/storage/git/publish';
import { readWorking } from '#core/storage/git/working-files';
import { type Memory, openMemory } from '#core/storage/memory/open';
import { requireWritable, scanMemory, type Snapshot } from '#core/storage/memory/snapshot';
import { localProposals } from '#core/model/pending/proposals';
import { localRoot } from '#core/model/projects/places';
import { readProjects } from '#core/model/projects/registry';
import { hasHandoffChoices } from '#core/model/records/travelling-handoffs';
import { isRegular } from '#core/storage/git/trees';
import { moveBranch } from '../move-branch';
import { refuseOtherCommits } from '../outside/outgoing';
import { commitPending } from '../pending';
import { runningLock } from '../records';
import { lastSeenTip, readRemote } from '../remote';
import { leaveOut } from './leave-out';
import { findPrivateFiles, type Unsent } from './private-files';

/**
 * The commits that no other machine has. A new remote lacks all history, but a commit with another machine's event,
 * and all before it, has been shared and is never rewritten.
 */
async function unsharedCommits({ memory, head, ledger }: Snapshot, tip: string | null): Promise<ListedCommit[]> {
  const sent = tip ? [tip] : [];
  const outgoing = head ? await listCommits(memory, [head], sent) : [];
  const own = loadMachine(memory.environment).id;
  const isForeign = (file: string) => (ledger.byId.get(baseName(file).slice(0, -5))?.machine.id ?? own) !== own;
  const shared = outgoing.filter(({ files }) => files.some((change) => !change.before && isForeign(change.path)));
  return shared.length > 0 ? listCommits(memory, [head!], [...sent, ...shared.map(({ id }) => id)]) : outgoing;
}

function filesAddedBy({ folder, objects }: Memory, commits: readonly ListedCommit[]): Unsent {
  const added = new Map<string, () => Promise<string>>();
  const earlier = new Set<string>();
  for (const { path: file, before, after } of commits.flatMap(({ files }) => files)) {
    if (before && !added.has(file)) earlier.add(file);
    if (earlier.has(file) || !after || !isRegular(after)) continue;
    // The working file comes first, because a filter may have encrypted what git holds.
    added.set(file, async () => (readWorking(folder, file)?.bytes ?? (await objects.read(after.id))).toString());
  }
  return added;
}

/** A different file of the same name is kept too. */
function keepCopy(file: string, bytes: Buffer): void {
  const { dir, name, ext } = path.parse(file);
  for (let serial = 2, target = file; ; target = path.join(dir, `${name}-${serial++}${ext}`))
    if (createExclusively(target, bytes) || fs.readFileSync(target).equals(bytes)) return;
}

/**
 * Takes what private projects have in the commits that the remote's `tip` lacks out of those commits, and keeps it on
 * this machine. Gives the commit that may be pushed.
 */
export function withholdPrivate(memory: Memory, tip: string | null): Promise<string | null> {
  const { environment, folder } = memory;
  return asWriter(memory, async () => {
    const projects = readProjects(environment, folder);
    if (!projects.some(isPrivate) && !hasHandoffChoices(memory)) return memory.head().commit;
    const snapshot = await scanMemory(memory);
    const commits = await unsharedCommits(snapshot, tip);
    const found = await findPrivateFiles(snapshot, projects, filesAddedBy(memory, commits));
    if (found.size === 0) return snapshot.head;
    requireWritable(snapshot);
    await refuseOtherCommits(memory, commits);
    const to = await leaveOut(snapshot, commits, new Set(found.keys()));
    const notes = new Map<string, Buffer>();
    // Copies are made first, so that a crash leaves a record in both places and never in neither.
    for (const [file, refuge] of found) {
      const bytes = readWorking(folder, file)?.bytes;
      if (bytes && refuge === 'journal') keepCopy(path.join(localRoot(environment, folder), file), bytes);
      if (bytes && refuge === 'proposals') keepCopy(path.join(localProposals(memory), baseName(file)), bytes);
      if (bytes && refuge === 'working-folder') notes.set(file, bytes);
    }
    await moveBranch(memory, snapshot.requirements, { from: snapshot.head, to, reason: 'keep private text here' });
    for (const [file, bytes] of notes) keepCopy(path.join(folder, file), bytes);
    return to;
  });
}

/** Does at once what the next push would, so that a push with plain git sends nothing private either. */
export async function withholdNow(context: Context): Promise<void> {
  const memory = await openMemory(context);
  const remote = readRemote(memory);
  await withLock(runningLock(memory.environment, memory.folder), async () => {
    // Before the first fetch nothing says which commits the remote has.
    const tip = remote && lastSeenTip(memory, remote);
    if (!tip) return;
    await asWriter(memory, async () => {
      const snapshot = await scanMemory(memory);
      requireWritable(snapshot);
      await commitPending(context, snapshot);
    });
    await withholdPrivate(memory, tip);
  });
}
