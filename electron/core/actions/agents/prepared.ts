import fs from 'node:fs';
import path from 'node:path';
import { PROPOSALS } from '#shared/format/paths';
import { digest } from '#core/base/digest';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { readHeadCommit } from '#core/model/projects/checkout';
import { agentState } from '#core/base/agent-folders';

/** What the last refresh left for hooks, which cannot afford to open the repository. */
export interface Prepared {
  readonly head: string | null;
  /** The digest of each installation's brief. */
  readonly briefs: Readonly<Record<string, string>>;
  readonly waiting: number;
  readonly proposalFiles: number;
  /** When their folder had last changed. */
  readonly proposalsAt: number;
}

const fileOf = (environment: Environment) => agentState(environment, 'prepared.json');

const proposalsIn = (memory: string) => path.join(memory, PROPOSALS);
const changedAt = (folder: string) => fs.statSync(folder, { throwIfNoEntry: false })?.ctimeMs ?? 0;

export function countProposalFiles(memory: string): Pick<Prepared, 'proposalFiles' | 'proposalsAt'> {
  return { proposalsAt: changedAt(proposalsIn(memory)), proposalFiles: listFolder(proposalsIn(memory)).length };
}

export const readPrepared = (environment: Environment) => readJson<Prepared>(fileOf(environment));

export function writePrepared(environment: Environment, prepared: Prepared): void {
  if (JSON.stringify(readPrepared(environment)) !== JSON.stringify(prepared))
    writeJson(fileOf(environment), prepared, { disposable: true });
}

/** Whether a brief's text, or null for none, is what was made from the memory's last commit, unedited. */
export function isBriefCurrent(environment: Environment, memory: string, id: string, text: string | null): boolean {
  const prepared = readPrepared(environment);
  return (
    prepared?.head === readHeadCommit(memory) && prepared?.briefs?.[id] === (text === null ? undefined : digest(text))
  );
}

/** How many items wait for review. Proposal files are never removed, so any that are new since then are waiting. */
export function countWaiting(environment: Environment, memory: string): number {
  const { waiting = 0, proposalFiles = Infinity, proposalsAt } = readPrepared(environment) ?? {};
  const added =
    proposalsAt === changedAt(proposalsIn(memory)) ? 0 : countProposalFiles(memory).proposalFiles - proposalFiles;
  return Number(waiting) + Math.max(0, added) || 0;
}
