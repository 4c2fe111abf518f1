import path from 'node:path';
import { z } from 'zod';
import { agentNames } from '#shared/contract/agent-names';
import { HANDOFFS } from '#shared/format/paths';
import { excerpt } from '#shared/journal/excerpt';
import { findProject, isPrivate, type Project, staysOnMachine } from '#shared/journal/project';
import { baseName } from '#shared/markdown/file-kinds';
import { orElse } from '#shared/or-else';
import { screened } from '#shared/safety/screened';
import { maskSecrets } from '#shared/safety/secrets';
import { digest } from '#core/base/digest';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import { foldersOfMemory, loadMachine } from '#core/base/machine';
import { MODE } from '#core/storage/git/trees';
import { readWorking, writeWorking } from '#core/storage/git/working-files';
import type { Memory } from '#core/storage/memory/open';
import { readProjects } from '#core/model/projects/registry';
import { type Handoff, isCurrent, readHandoffs, removeHandoff, saveHandoff } from './handoff';

/*
 * Hooks know only this machine's own folder of handoffs. A sync copies from there into the memory, and what arrives is
 * copied into it. Each machine adds and removes only files that start with its id, so no two can conflict.
 */

type Place = Pick<Memory, 'environment' | 'folder'>;

const LONGEST_TEXT = 1000;
const LONGEST_NAME = 100;
const LONGEST_LIST = 12;
/** One from a clock that is further ahead would hide all newer work. */
const CLOCK_SLACK_MS = 3_600_000;

/** Whoever can push can write such a file, and an agent will be given it unreviewed. */
const line = (limit: number) => z.string().transform((text) => screened(excerpt(text, limit)));
const lines = (limit: number) => z.array(line(limit)).transform((all) => all.slice(0, LONGEST_LIST));

const travelling = z.object({
  project: z.string(),
  machine: line(LONGEST_NAME).pipe(z.string().min(1)),
  agent: z.enum(agentNames),
  at: z.iso.datetime(),
  request: line(LONGEST_TEXT),
  reply: line(LONGEST_TEXT).nullable(),
  task: lines(LONGEST_TEXT).optional(),
  branch: line(LONGEST_NAME).nullable(),
  changed: lines(LONGEST_NAME),
});

/** Null for a damaged one. */
const parse = (text: string) => orElse(null, () => travelling.parse(JSON.parse(text)));

const choicesFile = ({ environment, folder }: Place) =>
  path.join(foldersOfMemory(environment, folder).config, 'travelling-handoffs.json');

/** By slug. They are this machine's, so that no other machine can make it send what the person types. */
const readChoices = (place: Place) => readJson<Record<string, unknown>>(choicesFile(place)) ?? {};

export function setHandoffTravels(place: Place, slug: string, travels: boolean): void {
  writeJson(choicesFile(place), { ...readChoices(place), [slug]: travels });
}

export const handoffTravels = (place: Place, project: Project) =>
  !isPrivate(project) && readChoices(place)[project.slug] === true;

/** Whether the unsent commits may hold a handoff of this machine's at all. */
export const hasHandoffChoices = (place: Place) => Object.keys(readChoices(place)).length > 0;

function maySend(place: Place, projects: readonly Project[], origin: { project: string; agent: string }): boolean {
  const isMergedAway = (findProject(projects, origin.project)?.slug ?? origin.project) !== origin.project;
  return readChoices(place)[origin.project] === true && !isMergedAway && !staysOnMachine(projects, origin);
}

const ownStart = ({ environment }: Place) => `${HANDOFFS}/${digest(loadMachine(environment).id)}-`;

const listTravelling = ({ folder }: Place) =>
  listFolder(path.join(folder, HANDOFFS)).flatMap((name) => (name.endsWith('.json') ? `${HANDOFFS}/${name}` : []));

/** Whether a file is a handoff of this machine's that may not be sent, by the modes and choices as they are now. */
export async function isHeldBack(
  place: Place,
  projects: readonly Project[],
  file: string,
  read: () => Promise<string>,
): Promise<boolean> {
  if (!file.startsWith(ownStart(place))) return false;
  const handoff = parse(await read());
  return !handoff || !maySend(place, projects, handoff);
}

/** Hooks can afford only the quick scan for secrets, so the full one is run here. */
async function masked({ agent, at, request, reply, task = [], branch, changed }: Handoff) {
  const maskAll = (texts: readonly string[]) => Promise.all(texts.map((text) => maskSecrets(text)));
  return {
    agent,
    at,
    request: await maskSecrets(request),
    reply: reply && (await maskSecrets(reply)),
    task: await maskAll(task),
    branch: branch && (await maskSecrets(branch)),
    changed: await maskAll(changed),
  };
}

/**
 * Leaves in the memory the newest handoff of each project that sends them, and no other of this machine's. Gives
 * whether a file changed. Call it as the writer.
 */
export async function packHandoffs(place: Place): Promise<boolean> {
  const { environment, folder } = place;
  const projects = readProjects(environment, folder);
  const start = ownStart(place);
  const wanted = new Map<string, string>();
  for (const project of Object.keys(readChoices(place))) {
    const latest = readHandoffs(environment, folder, project).find(({ machine }) => !machine);
    if (!latest || !isCurrent(environment, latest) || !maySend(place, projects, { project, agent: latest.agent }))
      continue;
    const text = `${JSON.stringify({ project, machine: loadMachine(environment).name, ...(await masked(latest)) }, null, 2)}\n`;
    wanted.set(`${start}${digest(text)}.json`, text);
  }
  const present = listTravelling(place).filter((file) => file.startsWith(start));
  const fresh = [...wanted].filter(([file]) => !present.includes(file));
  const stale = present.filter((file) => !wanted.has(file));
  for (const [file, text] of fresh) writeWorking(folder, file, { bytes: Buffer.from(text), mode: MODE.file });
  for (const file of stale) writeWorking(folder, file, null);
  return fresh.length + stale.length > 0;
}

/** Puts the other machines' handoffs beside this one's, and drops those that have been withdrawn. */
export function unpackHandoffs(place: Place, projects: readonly Project[]): void {
  const { environment, folder } = place;
  const start = ownStart(place);
  const arrived = new Map<string, Handoff & { readonly project: string }>();
  for (const file of listTravelling(place).filter((own) => !own.startsWith(start))) {
    const handoff = parse(readWorking(folder, file)?.bytes.toString() ?? '');
    if (!handoff || !isCurrent(environment, handoff)) continue;
    if (Date.parse(handoff.at) > environment.now().getTime() + CLOCK_SLACK_MS) continue;
    const project = findProject(projects, handoff.project);
    const session = `arrived-${digest(baseName(file))}`;
    if (project && !isPrivate(project)) arrived.set(session, { ...handoff, project: project.slug, session });
  }
  for (const { slug } of projects) {
    for (const known of readHandoffs(environment, folder, slug).filter(({ machine }) => machine)) {
      if (arrived.get(known.session)?.project === slug) arrived.delete(known.session);
      else removeHandoff(environment, folder, slug, known);
    }
  }
  for (const { project, ...handoff } of arrived.values()) saveHandoff(environment, folder, project, handoff);
}
