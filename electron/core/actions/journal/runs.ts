import fs from 'node:fs';
import path from 'node:path';
import { DAY_MS } from '#shared/calendar';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { cleanText } from '#shared/journal/escaping';
import { excerpt } from '#shared/journal/excerpt';
import type { Project } from '#shared/journal/project';
import type { RunStatus } from '#shared/journal/timeline';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import type { Environment } from '#core/base/environment';
import { appendEvent, eventPath } from '#core/storage/ledger/append';
import { foldersOfMemory } from '#core/base/machine';
import { readStartTime, isAlive } from '#core/base/processes';
import { localRoot, pathOn, journalRootFor } from '#core/model/projects/places';

export interface RunStart {
  readonly title: string;
  readonly command?: string;
  readonly agent?: string;
  readonly session?: string;
  /** The run is interrupted if this process dies before it has ended. */
  readonly pid?: number;
}

export interface RunEnd {
  readonly status: Exclude<RunStatus, 'running'>;
  readonly exitCode?: number | null;
  readonly signal?: string | null;
  /** Its death was noticed later, so the event's time is not the run's end. */
  readonly found?: true;
}

/** What this machine keeps of a run until it ends. */
interface OpenRun {
  readonly at: string;
  readonly pid: number | null;
  readonly birth: string | null;
}

/** How long a run with no process to ask about is believed to go on. */
const PATIENCE_MS = DAY_MS;

export function runsFolder(environment: Environment, folder: string): string {
  return path.join(foldersOfMemory(environment, folder).state, 'runs');
}

const openFile = (environment: Environment, folder: string, id: string) =>
  path.join(runsFolder(environment, folder), 'open', `${encodeURIComponent(id)}.json`);
const safe = (text: string, limit: number) => excerpt(maskSecretShapes(cleanText(text)), limit);

/** Records the start, flushed to disk, and gives the run's id. It takes no lock. */
export function startRun(environment: Environment, folder: string, project: Project, run: RunStart): string {
  const { title, command, agent, session, pid } = run;
  const journalRoot = journalRootFor(environment, folder, project);
  pathOn(journalRoot, eventPath({ id: 'any', at: environment.now().toISOString() }));
  const { id, at } = appendEvent(environment, journalRoot.root, {
    kind: 'run-start',
    project: project.slug,
    title: safe(title, 200),
    command: command && safe(command, 2000),
    agent,
    session,
  });
  const open: OpenRun = { at, pid: pid ?? null, birth: pid ? readStartTime(pid) : null };
  writeJson(openFile(environment, folder, id), open, { disposable: true });
  return id;
}

/** Records the end beside the start. A run that has ended already is left as it is. */
export function endRun(environment: Environment, folder: string, id: string, end: RunEnd): void {
  const file = openFile(environment, folder, id);
  const open = readJson<OpenRun>(file);
  if (typeof open?.at === 'string') {
    const start = eventPath({ id, at: open.at });
    const root = [localRoot(environment, folder), folder].find((journalRoot) =>
      fs.existsSync(path.join(journalRoot, start)),
    );
    if (root)
      appendEvent(environment, root, { kind: 'run-end', subjects: [`run:${id}`], follows: [id], run: id, ...end });
  }
  fs.rmSync(file, { force: true });
}

/** For a run of this machine that has no end on record. */
export function isRunning(environment: Environment, folder: string, id: string): boolean {
  const open = readJson<OpenRun>(openFile(environment, folder, id));
  if (!open) return false;
  return open.pid ? isAlive(open.pid, open.birth) : environment.now().getTime() - Date.parse(open.at) < PATIENCE_MS;
}

/** Records the end of runs that were killed, which is how other machines learn of it. */
export function endDeadRuns(environment: Environment, folder: string): void {
  for (const name of listFolder(path.join(runsFolder(environment, folder), 'open'))) {
    const id = path.basename(name, '.json');
    if (id !== name && !isRunning(environment, folder, id))
      endRun(environment, folder, id, { status: 'interrupted', found: true });
  }
}
