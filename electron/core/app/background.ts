import fs from 'node:fs';
import type { Failure } from '#shared/errors';
import { orElse } from '#shared/or-else';
import { startAutomaticSync } from '#core/actions/sync/automatic';
import type { Context } from '#core/base/context';
import { describeFailure } from '#core/base/failure';
import { log } from '#core/base/log';
import { openMemory } from '#core/storage/memory/open';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { watchMemory, watchTrouble } from '#core/storage/memory/watch';
import { refreshAgentsIfAny, withFollowUp } from './follow-up';

/** An agent that is still typing should not have half a file committed by a folder's policy. */
const QUIET_MS = 3000;
const PRESENCE_MS = 2000;
/** A start that failed is tried again at every fifth look at the folder. */
const RETRY_TICKS = 5;
const FIRST_CHECK_MS = 60_000;
const CHECK_EVERY_MS = 3_600_000;

/** What follows from a change that Coppice did not make. */
async function afterOutsideChange(context: Context): Promise<void> {
  const { applyPolicies } = await import('#core/actions/review/policies');
  await applyPolicies(context, await readSnapshot(context));
  await refreshAgentsIfAny(context);
}

/** Nobody waits for background work, so its failures go to the log. */
function runJob(context: Context, topic: string, job: (context: Context) => Promise<void>): void {
  withFollowUp(context, () => job(context)).catch((error) => log(context.environment, topic, error));
}

function startDailyConsolidation(context: Context): () => void {
  const check = () =>
    runJob(context, 'consolidation', async () =>
      (await import('#core/actions/consolidate/daily')).consolidateDaily(context),
    );
  const timers = [setTimeout(check, FIRST_CHECK_MS).unref(), setInterval(check, CHECK_EVERY_MS).unref()];
  return () => timers.forEach(clearTimeout);
}

async function startForMemory(context: Context, onChange: () => void): Promise<() => void> {
  const memory = await openMemory(context);
  fs.mkdirSync(memory.folders.data, { recursive: true });
  let jobs: (() => void)[] | undefined;
  const quiet = setTimeout(() => {
    jobs ??= [startAutomaticSync(context), startDailyConsolidation(context)];
    runJob(context, 'background', afterOutsideChange);
  }, QUIET_MS);
  const stopWatching = watchMemory(memory, () => {
    onChange();
    quiet.refresh();
  });
  return () => {
    clearTimeout(quiet);
    stopWatching();
    jobs?.forEach((stop) => stop());
  };
}

const inodeOf = (file: string) => orElse(null, () => fs.statSync(file).ino);

/** Watches the memory for as long as a host is open, also while its folder is away, as on a disk that was unplugged. */
export async function startBackground(context: Context, onChange: () => void): Promise<() => Promise<void>> {
  const { environment } = context;
  const trouble = watchTrouble(environment);
  function report(failure: Failure | undefined): void {
    if (failure?.message === trouble.failure?.message) return;
    trouble.failure = failure;
    if (failure) log(environment, 'not watching', failure.message);
    context.emit({ name: 'changed', data: {} });
  }
  async function start() {
    try {
      const stop = await startForMemory(context, onChange);
      report(undefined);
      return stop;
    } catch (error) {
      report(describeFailure(environment, error));
    }
  }
  const identity = () => [context.folder(), `${context.folder()}/.git`].map(inodeOf).join();
  let known = identity();
  let running = start();
  let ticks = 0;
  const presence = setInterval(() => {
    const hasMoved = identity() !== known;
    if (!hasMoved && !(trouble.failure && ++ticks % RETRY_TICKS === 0)) return;
    known = identity();
    running = running.then((stop) => {
      stop?.();
      if (hasMoved) context.emit({ name: 'changed', data: {} });
      return start();
    });
  }, PRESENCE_MS);
  await running;
  return async () => {
    clearInterval(presence);
    (await running)?.();
  };
}
