import { CoppiceError } from '#shared/errors';
import type { SecretFound } from '#shared/contract/sync';
import type { Context } from '#core/base/context';
import { listCommits } from '#core/storage/git/commit-stream';
import { withLock } from '#core/storage/git/locks';
import { asWriter } from '#core/storage/git/publish';
import { uniqueName } from '#core/storage/ledger/append';
import { byPrefix } from '#core/storage/memory/find';
import { type Memory, openMemory } from '#core/storage/memory/open';
import { requireWritable, scanMemory } from '#core/storage/memory/snapshot';
import { moveBranch } from '../move-branch';
import { refuseOtherCommits } from '../outside/outgoing';
import { commitPending } from '../pending';
import { runningLock, readSyncStatus, updateSyncStatus } from '../records';
import { refuseStaged } from '../refusals';
import { lastSeenTip, requireRemote } from '../remote';
import { rebuildWithout } from './rebuild';
import { type Finding, scanOutgoing } from './scan';

async function scanUnsent(context: Context, memory: Memory) {
  const [head, tip] = [memory.head().commit, lastSeenTip(memory, requireRemote(memory))];
  const outgoing = head ? await listCommits(memory, [head], tip ? [tip] : []) : [];
  return { head, outgoing, findings: await scanOutgoing(context, memory, outgoing, tip) };
}

function choose(findings: readonly Finding[], ids: readonly string[]) {
  const known = findings.map(({ shown, spellings }) => ({ id: shown.id, spellings }));
  const missing = (id: string) =>
    new CoppiceError('not-found', `No secret waiting to be sent has the id ${id}.`, 'Run coppice secrets.');
  return [...new Set(ids.map((id) => byPrefix(known, id, () => missing(id))))];
}

function clearStop({ environment, folder }: Memory): void {
  if (readSyncStatus(environment, folder).lastFailure?.code === 'secret')
    updateSyncStatus(environment, folder, { lastFailure: null });
}

export async function listSecrets(context: Context): Promise<SecretFound[]> {
  return (await scanUnsent(context, await openMemory(context))).findings.map(({ shown }) => shown);
}

export async function allowSecrets(context: Context, ids: readonly string[]): Promise<{ allowed: number }> {
  const memory = await openMemory(context);
  const { findings } = await scanUnsent(context, memory);
  const allowed = choose(findings, ids).map(({ id }) => id);
  const { allowedSecrets } = readSyncStatus(memory.environment, memory.folder);
  updateSyncStatus(memory.environment, memory.folder, { allowedSecrets: [...allowedSecrets, ...allowed] });
  if (allowed.length === findings.length) clearStop(memory);
  return { allowed: allowed.length };
}

export async function omitSecrets(
  context: Context,
  ids: readonly string[],
): Promise<{ rescue: string; commits: number }> {
  const memory = await openMemory(context);

  async function omit() {
    const snapshot = await scanMemory(memory);
    requireWritable(snapshot);
    await refuseStaged(memory);
    // A checkpoint that repeats the secret would stop the very next sync.
    await commitPending(context, snapshot);
    const { head, outgoing, findings } = await scanUnsent(context, memory);
    await refuseOtherCommits(memory, outgoing);
    const chosen = choose(findings, ids);
    const rebuilt = await rebuildWithout(
      memory,
      snapshot.requirements,
      outgoing,
      chosen.flatMap(({ spellings }) => [...spellings]),
    );
    const rescue = `refs/coppice/rescue/${uniqueName(memory.environment.now())}`;
    memory.refs.write(rescue, head!);
    await moveBranch(memory, snapshot.requirements, {
      from: head,
      to: rebuilt.get(head!)!,
      reason: 'leave out a secret',
    });
    if (chosen.length === findings.length) clearStop(memory);
    return { rescue, commits: rebuilt.size };
  }

  return withLock(runningLock(memory.environment, memory.folder), () => asWriter(memory, omit));
}
