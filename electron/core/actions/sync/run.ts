import { setTimeout as sleep } from 'node:timers/promises';
import { CoppiceError, hasCode } from '#shared/errors';
import type { SyncRecord, SyncResult } from '#shared/contract/sync';
import { placeOfSecret } from '#shared/hosts/sync-wording';
import type { Context } from '#core/base/context';
import { describeFailure } from '#core/base/failure';
import { isAncestor, listCommits } from '#core/storage/git/commit-stream';
import { stateRefusal } from '#core/storage/git/requirements';
import { withLock } from '#core/storage/git/locks';
import { asWriter } from '#core/storage/git/publish';
import { type Memory, openMemory } from '#core/storage/memory/open';
import { requireWritable, scanMemory } from '#core/storage/memory/snapshot';
import { uncommittedPaths } from '#core/model/pending/edits';
import { packHandoffs } from '#core/model/records/travelling-handoffs';
import { joinArrivals } from './arrivals';
import { measureDistance } from './distance';
import { refuseOtherCommits } from './outside/outgoing';
import { commitPending } from './pending';
import { planMerge } from './plan';
import { receive } from './receive';
import { addPastSync, runningLock, readSyncStatus, updateSyncStatus } from './records';
import { refuseRewrite, refuseStaged } from './refusals';
import { chooseBranch, lastMergedTip, type Remote, requireRemote, setUpstream, transportTo } from './remote';
import { scanOutgoing } from './secrets/scan';
import type { Transport } from './transport/transport';
import { withholdPrivate } from './withhold/withhold';

export interface SyncRequest {
  readonly direction: 'both' | 'pull' | 'push';
  readonly keepEdits: boolean;
  readonly acceptRewrite: boolean;
  readonly otherCommits?: readonly string[];
}

interface SyncSession {
  readonly context: Context;
  readonly memory: Memory;
  readonly remote: Remote;
  readonly transport: Transport;
}

type Tally = Pick<SyncResult, 'sent' | 'received' | 'arrived' | 'held'>;

const NOTHING: Tally = { sent: 0, received: 0, arrived: null, held: [] };

const ROUNDS = 8;
const WAIT_FOR_OTHER_SYNC = 180_000;

async function approveEdits(context: Context): Promise<void> {
  for (const { id, kind } of await context.call('review.queue', {})) {
    if (kind === 'edit') await context.call('review.approve', { ids: [id] });
  }
}

async function openSession(context: Context, memory: Memory, known: Remote): Promise<SyncSession> {
  const transport = await transportTo(context, memory, known);
  const remote = known.isUpstream
    ? known
    : await setUpstream(memory, known, chooseBranch(await transport.branches(), known.branch));
  return { context, memory, remote, transport };
}

function agreeOn({ memory, remote }: SyncSession, tip: string | null): void {
  const agreed = { remote: `${remote.address.url} ${remote.branch}`, tip };
  const earlier = readSyncStatus(memory.environment, memory.folder).agreed;
  if (earlier?.remote !== agreed.remote || earlier.tip !== tip)
    updateSyncStatus(memory.environment, memory.folder, { agreed });
}

/** Fetches, and checks that the remote only gained commits. */
async function fetchTip(session: SyncSession, { acceptRewrite }: SyncRequest): Promise<string | null> {
  const { context, memory, remote, transport } = session;
  const { agreed: earlier, forgiven } = readSyncStatus(memory.environment, memory.folder);
  // Git counts a push as a sight of the remote, even if it went to another address.
  const merged = remote.pushesElsewhere ? null : await lastMergedTip(memory, remote);
  const agreed = earlier?.remote === `${remote.address.url} ${remote.branch}` ? earlier.tip : merged;
  // Stored first, because the fetch overwrites the only other trace of it.
  agreeOn(session, agreed);
  context.progress({ label: 'Fetching' });
  const tip = await transport.fetch(remote.branch);
  const head = memory.head().commit;
  if (acceptRewrite) updateSyncStatus(memory.environment, memory.folder, { forgiven: head });
  else {
    const isNews = merged && merged !== agreed && !(forgiven && (await isAncestor(memory, merged, forgiven)));
    for (const known of isNews ? [merged, agreed] : [agreed])
      await refuseRewrite(memory, remote, { head, agreed: known, tip });
  }
  agreeOn(session, tip);
  return tip;
}

/** Commits what is pending and merges the tip, as the only writer. */
function mergeTip(
  { context, memory }: SyncSession,
  tip: string | null,
  { direction }: SyncRequest,
): Promise<Omit<Tally, 'sent'>> {
  return asWriter(memory, async () => {
    let snapshot = await scanMemory(memory);
    requireWritable(snapshot);
    const { head } = snapshot;
    if (tip && !(head && (await isAncestor(memory, tip, head)))) {
      if (direction === 'push')
        throw new CoppiceError(
          'remote-refused',
          'The remote has commits that this machine lacks.',
          'Sync, or pull first.',
        );
      context.progress({ label: 'Merging' });
      await refuseStaged(memory);
    }
    if (await packHandoffs(memory)) snapshot = await scanMemory(memory);
    if (await commitPending(context, snapshot)) snapshot = await scanMemory(memory);
    const plan = await planMerge(snapshot, tip);
    const merge = await receive(context, snapshot, tip, plan);
    if (plan.merged && !plan.hasBegun) await commitPending(context, await scanMemory(memory));
    const held = uncommittedPaths(snapshot);
    // The merge may have renamed an edited file, or brought the very same edit.
    return { ...merge, held: plan.merged && held.length > 0 ? uncommittedPaths(await scanMemory(memory)) : held };
  });
}

/** Only a fetch can tell whether what went to the push address has reached the address that sync reads. */
async function pushElsewhere(session: SyncSession, head: string, tip: string | null) {
  const { memory, remote, transport } = session;
  if (!memory.git)
    throw new CoppiceError('needs-git', 'This remote has a separate push address, which needs git.', 'Install git.');
  const outcome = await transport.push(head, remote.branch);
  const now = await transport.fetch(remote.branch);
  if (outcome === 'moved' && now === tip)
    throw new CoppiceError(
      'remote-refused',
      `The remote's push address has commits that ${remote.address.url} lacks, so sync cannot fetch them.`,
      'Pull them from the push address with git, or wait until both hold the same.',
    );
  if (now && outcome !== 'moved' && (await isAncestor(memory, head, now))) agreeOn(session, head);
  return outcome;
}

/** Gives the number of commits sent, or null if the remote moved first. */
async function send(session: SyncSession, tip: string | null): Promise<number | null> {
  const { context, memory, remote, transport } = session;
  const head = await withholdPrivate(memory, tip);
  const outgoing = head ? await listCommits(memory, [head], tip ? [tip] : []) : [];
  if (!head || outgoing.length === 0) return 0;
  await refuseOtherCommits(memory, outgoing);
  const [first, ...others] = await scanOutgoing(context, memory, outgoing, tip);
  if (first) {
    const { id, kind } = first.shown;
    throw new CoppiceError(
      'secret',
      `Nothing was sent: ${placeOfSecret(first.shown)} holds what looks like ${kind}${others.length > 0 ? `, and there are ${others.length} more` : ''}.`,
      `Leave it out with coppice secrets omit ${id}, or pass a false alarm with coppice secrets allow ${id}. coppice secrets lists all.`,
    );
  }
  context.progress({ label: 'Sending' });
  const outcome = await (remote.pushesElsewhere
    ? pushElsewhere(session, head, tip)
    : transport.push(head, remote.branch));
  if (outcome === 'moved') return null;
  if (!remote.pushesElsewhere) agreeOn(session, head);
  return outcome === 'pushed' ? outgoing.length : 0;
}

/** Yields the totals after each step, so that a failure further on still leaves a record of what moved. */
async function* exchange(session: SyncSession, request: SyncRequest): AsyncGenerator<Tally> {
  let tally = NOTHING;
  for (let round = 0; round < ROUNDS; round++) {
    // Machines that race would otherwise meet again in step.
    if (round > 1) await sleep(Math.random() * 200 * round, null, { signal: session.context.signal });
    const tip = await fetchTip(session, round === 0 ? request : { ...request, acceptRewrite: false });
    try {
      const { received, arrived, held } = await mergeTip(session, tip, request);
      yield (tally = {
        sent: 0,
        held,
        received: tally.received + received,
        arrived: arrived ? joinArrivals(tally.arrived, arrived) : tally.arrived,
      });
    } catch (error) {
      if (hasCode(error, 'changed')) continue;
      throw error;
    }
    const sent = request.direction === 'pull' ? 0 : await send(session, tip);
    if (sent !== null) return yield { ...tally, sent };
  }
  throw new CoppiceError(
    'remote-refused',
    `The remote's branch could not be updated in ${ROUNDS} tries: it keeps moving, or it is locked or read-only.`,
    'Nothing was lost. Sync again later.',
  );
}

export async function runSync(context: Context, request: SyncRequest): Promise<SyncResult> {
  const memory = await openMemory(context);
  const { environment, folder } = memory;
  const remote = requireRemote(memory);
  // The app may switch to another memory meanwhile.
  const own: Context = { ...context, via: 'sync', folder: () => folder };

  async function sync(): Promise<SyncRecord & Tally> {
    let tally = NOTHING;
    try {
      const refusal = stateRefusal(memory);
      if (refusal) throw refusal;
      if (request.otherCommits) updateSyncStatus(environment, folder, { allowedCommits: request.otherCommits });
      if (request.keepEdits) await approveEdits(context);
      for await (tally of exchange(await openSession(own, memory, remote), request));
      const record = { at: environment.now().toISOString(), ...tally, failure: null };
      updateSyncStatus(environment, folder, { lastSuccess: record.at, lastFailure: null, waiting: null, answers: {} });
      addPastSync(environment, folder, record);
      return record;
    } catch (error) {
      const [at, failure] = [environment.now().toISOString(), describeFailure(environment, error)];
      const isFault = failure.code !== 'cancelled';
      if (isFault) updateSyncStatus(environment, folder, { lastFailure: { ...failure, at } });
      addPastSync(environment, folder, { at, ...tally, failure: isFault ? failure : null });
      throw new CoppiceError(failure.code, failure.message, failure.hint);
    }
  }

  const record = await withLock(runningLock(environment, folder), sync, WAIT_FOR_OTHER_SYNC);
  return { ...record, ...(await measureDistance(memory)) };
}
