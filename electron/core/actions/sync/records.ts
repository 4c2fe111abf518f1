import path from 'node:path';
import type { Failure } from '#shared/errors';
import type { SyncRecord, SyncSettings } from '#shared/contract/sync';
import { isObjectId } from '#shared/format/object-id';
import { readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { foldersOfMemory } from '#core/base/machine';
import type { Answer } from './merge/question';

/** How the last syncs of one memory went on this machine. Hooks read it, so this file loads nothing heavy. */
export interface SyncStatus {
  readonly lastSuccess: string | null;
  readonly lastFailure: (Failure & { readonly at: string }) | null;
  /** The remote's tip as last accepted, by which a rewritten history is noticed. */
  readonly agreed: { readonly remote: string; readonly tip: string | null } | null;
  /** The branch's commit when the person last accepted a rewrite. What it holds is not asked about again. */
  readonly forgiven: string | null;
  /** Ids of findings that the person called false alarms. */
  readonly allowedSecrets: readonly string[];
  /** Ids of the commits outside the memory that the person last agreed to send. */
  readonly allowedCommits: readonly string[];
  /** The remote commit whose merge waits for the person. */
  readonly waiting: string | null;
  /** By conflict id. */
  readonly answers: Readonly<Record<string, Answer | undefined>>;
}

const KEPT_SYNCS = 200;

/** Holds every file in which sync keeps state, so that one watcher sees what other processes do. */
export function syncFolder(environment: Environment, folder: string): string {
  return path.join(foldersOfMemory(environment, folder).state, 'sync');
}

const statusFile = (environment: Environment, folder: string) =>
  path.join(syncFolder(environment, folder), 'standing.json');
const historyFile = (environment: Environment, folder: string) =>
  path.join(syncFolder(environment, folder), 'history.json');
const settingsFile = (environment: Environment, folder: string) =>
  path.join(foldersOfMemory(environment, folder).config, 'sync.json');

/** Held for the length of a sync. */
export function runningLock(environment: Environment, folder: string): string {
  return path.join(syncFolder(environment, folder), 'running.lock');
}

const isTime = (value: unknown): value is string => typeof value === 'string' && !Number.isNaN(Date.parse(value));
const isFailure = (value: Failure | null | undefined) =>
  typeof value?.code === 'string' && typeof value.message === 'string';

/** Whatever in the file is damaged reads as not there. */
export function readSyncStatus(environment: Environment, folder: string): SyncStatus {
  const stored = readJson<Partial<SyncStatus>>(statusFile(environment, folder));
  const { lastSuccess, lastFailure, agreed, forgiven, allowedSecrets, allowedCommits, waiting, answers } = stored ?? {};
  return {
    lastSuccess: isTime(lastSuccess) ? lastSuccess : null,
    lastFailure: lastFailure && isFailure(lastFailure) && isTime(lastFailure.at) ? lastFailure : null,
    agreed: agreed && (agreed.tip === null || isObjectId(agreed.tip)) ? agreed : null,
    forgiven: isObjectId(forgiven) ? forgiven : null,
    allowedSecrets: Array.isArray(allowedSecrets) ? allowedSecrets : [],
    allowedCommits: Array.isArray(allowedCommits) ? allowedCommits : [],
    waiting: isObjectId(waiting) ? waiting : null,
    answers: Object.fromEntries(
      Object.entries(answers ?? {}).filter(([, answer]) => /^(mine|theirs|both|own)$/.test(`${answer?.take}`)),
    ),
  };
}

function isRecord(record: SyncRecord | null): boolean {
  if (!record || !isTime(record.at) || !Number.isInteger(record.sent + record.received)) return false;
  const { arrived, failure } = record;
  const lists = arrived ? [arrived.machines, arrived.changes, arrived.verdicts, arrived.disagreements] : [];
  return (!failure || isFailure(failure)) && lists.every((list) => Array.isArray(list) && !list.includes(null));
}

export function updateSyncStatus(environment: Environment, folder: string, change: Partial<SyncStatus>): void {
  writeJson(statusFile(environment, folder), { ...readSyncStatus(environment, folder), ...change });
}

/** Why the last sync failed, or null if it did not. */
export function lastSyncFailure(environment: Environment, folder: string): SyncStatus['lastFailure'] {
  return readSyncStatus(environment, folder).lastFailure;
}

/** Syncs that moved something or failed, newest first. */
export function pastSyncs(environment: Environment, folder: string): readonly SyncRecord[] {
  const stored = readJson<SyncRecord[]>(historyFile(environment, folder));
  return Array.isArray(stored) ? stored.filter(isRecord) : [];
}

export function addPastSync(environment: Environment, folder: string, record: SyncRecord): void {
  const moved = (sync: SyncRecord) => sync.sent + sync.received > 0;
  if (!moved(record) && !record.failure) return;
  const earlier = pastSyncs(environment, folder);
  // A day without network would otherwise fill the history with one message.
  const repeats =
    !moved(record) && earlier[0] && !moved(earlier[0]) && earlier[0].failure?.message === record.failure?.message;
  const history = [record, ...earlier.slice(repeats ? 1 : 0)].slice(0, KEPT_SYNCS);
  writeJson(historyFile(environment, folder), history, { disposable: true, mode: 0o600 });
}

export function readSyncSettings(environment: Environment, folder: string): SyncSettings {
  const { automatic, minutes } = readJson<Partial<SyncSettings>>(settingsFile(environment, folder)) ?? {};
  return { automatic: automatic === true, minutes: typeof minutes === 'number' && minutes >= 1 ? minutes : 10 };
}

export function updateSyncSettings(
  environment: Environment,
  folder: string,
  change: Partial<SyncSettings>,
): SyncSettings {
  const current = readSyncSettings(environment, folder);
  const settings = { automatic: change.automatic ?? current.automatic, minutes: change.minutes ?? current.minutes };
  writeJson(settingsFile(environment, folder), settings);
  return settings;
}
