import { readDecisions } from '#shared/decisions/read';
import type { LedgerEvent, MarkEvent } from '#shared/format/event';
import { PROPOSALS } from '#shared/format/paths';
import { orElse } from '#shared/or-else';
import { proposalSchema } from '#shared/format/proposal';
import { findProject, isPrivate, type Project, projectOfFile, slugOf, staysOnMachine } from '#shared/journal/project';
import { readCrystal } from '#shared/journal/read-crystal';
import { baseName, isCrystalPath, isDailyNote, isMarkdown } from '#shared/markdown/file-kinds';
import { eventPath } from '#core/storage/ledger/append';
import { isVerdict } from '#core/storage/ledger/ledger';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { textField } from '#core/model/projects/local-ledger';
import { loadJournal } from '#core/model/records/load';
import { isHeldBack } from '#core/model/records/travelling-handoffs';

/** Where a file goes when it leaves the commits. `nowhere` is for what this machine has elsewhere already. */
export type Refuge = 'journal' | 'proposals' | 'working-folder' | 'nowhere';

/** The files that unsent commits add, each with a reader of its text. */
export type Unsent = ReadonlyMap<string, () => Promise<string>>;

interface Search {
  readonly snapshot: Snapshot;
  readonly projects: readonly Project[];
  readonly unsent: Unsent;
  readonly events: readonly LedgerEvent[];
  readonly found: Map<string, Refuge>;
}

/** Whether the person made it private. A default is too weak a reason to take back what was put in the memory by hand. */
function isChosenPrivate(projects: readonly Project[], name: string | null | undefined): boolean {
  const project = findProject(projects, name ?? '');
  return project !== undefined && project.chosen && isPrivate(project);
}

/** Nobody reviews a daily note, so one in a private project's folder is not committed. */
export const isPrivateNote = (projects: readonly Project[], file: string) =>
  isDailyNote(file) && isChosenPrivate(projects, projectOfFile(file));

async function findRecords({ projects, unsent, found }: Search): Promise<void> {
  const trails = new Map<string, readonly string[]>();
  for (const [file, read] of unsent) {
    if (isPrivateNote(projects, file)) found.set(file, 'working-folder');
    if (!isCrystalPath(file) || !isMarkdown(file)) continue;
    const crystal = readCrystal(file, await read());
    if (staysOnMachine(projects, crystal)) found.set(file, 'journal');
    trails.set(file, crystal.trail);
  }
  // A crystal repeats the checkpoints that it gathers.
  for (const [file, trail] of trails) if (trail.some((gathered) => found.has(gathered))) found.set(file, 'journal');
}

async function findHandoffs({ snapshot, projects, unsent, found }: Search): Promise<void> {
  for (const [file, read] of unsent)
    if (await isHeldBack(snapshot.memory, projects, file, read)) found.set(file, 'nowhere');
}

async function findDecisions({ projects, unsent, events, found }: Search): Promise<void> {
  for (const { file } of events.flatMap(({ kind, files = [] }) => (kind === 'decide' ? files : []))) {
    const [decision] = readDecisions(file, (await unsent.get(file)?.()) ?? '');
    if (isChosenPrivate(projects, decision?.project)) found.set(file, 'journal');
  }
}

function isPrivateProposal(projects: readonly Project[], text: string): boolean {
  const proposal = orElse(null, () => proposalSchema.parse(JSON.parse(text)));
  // A damaged proposal names no project.
  if (!proposal) return false;
  const targets = proposal.changes.flatMap(({ file }) => projectOfFile(file) ?? []);
  return [proposal, ...targets.map((project) => ({ project }))].some((origin) => staysOnMachine(projects, origin));
}

async function findProposals({ snapshot: { ledger }, projects, unsent, found }: Search): Promise<void> {
  for (const [file, read] of unsent) {
    if (!file.startsWith(`${PROPOSALS}/`) || !isPrivateProposal(projects, await read())) continue;
    const subject = `proposal:${baseName(file).replace(/\.json$/, '')}`;
    const events = ledger.about(subject);
    // What the person has approved is memory, whichever project it came from.
    if (events.filter(isVerdict).some(({ verdicts }) => verdicts.some(({ accepted }) => accepted))) continue;
    found.set(file, ledger.hasVerdict(subject) ? 'journal' : 'proposals');
    for (const event of events) if (unsent.has(eventPath(event))) found.set(eventPath(event), 'journal');
  }
}

/** Runs and marks of private projects, and whatever is about nothing but files that stay. */
function findEvents({ projects, events, found }: Search): void {
  for (const event of events) {
    const origin = { project: textField(event, 'project'), agent: textField(event, 'agent') };
    const files = [...(event.files ?? []), ...((event as Partial<MarkEvent>).marked ?? [])];
    const stays = ['run-start', 'journal-mark'].includes(event.kind)
      ? staysOnMachine(projects, origin)
      : files.length > 0 && files.every(({ file }) => found.has(file));
    if (stays) found.set(eventPath(event), 'journal');
  }
  const runs = new Set(events.filter((event) => found.has(eventPath(event))).map(({ id }) => id));
  for (const event of events) if (runs.has(textField(event, 'run') ?? '')) found.set(eventPath(event), 'journal');
}

/** Other machines must hear that a project which they know is now private. One that they never knew stays unnamed. */
function findNames({ snapshot, projects, unsent, events, found }: Search): void {
  const slugIn = (event: LedgerEvent) => slugOf(textField(event, 'name') ?? '');
  const hidden = new Set(projects.filter(isPrivate).map(({ slug }) => slug));
  const naming = events.filter((event) => event.kind === 'project' && hidden.has(slugIn(event)));
  if (naming.length === 0) return;
  const { memory, ledger, committed } = snapshot;
  const isPublic = (file: string) => committed.has(file) && !found.has(file);
  const known = new Set([
    ...ledger.activeEvents('project').flatMap((event) => (unsent.has(eventPath(event)) ? [] : slugIn(event))),
    ...[...committed.keys()].filter(isPublic).map(projectOfFile),
    ...loadJournal(memory.environment, memory.folder).records.flatMap(({ place, crystal, project }) =>
      place === 'memory' && !found.has(crystal.path) ? project : [],
    ),
  ]);
  for (const event of naming) if (!known.has(slugIn(event))) found.set(eventPath(event), 'nowhere');
}

/** Those of the unsent files that must stay on this machine, by the projects' modes as they are now. */
export async function findPrivateFiles(
  snapshot: Snapshot,
  projects: readonly Project[],
  unsent: Unsent,
): Promise<Map<string, Refuge>> {
  const events = [...unsent.keys()].flatMap((file) => snapshot.ledger.byId.get(baseName(file).slice(0, -5)) ?? []);
  const search: Search = { snapshot, projects, unsent, events, found: new Map() };
  // Each step may depend on what the earlier ones found.
  for (const find of [findRecords, findHandoffs, findDecisions, findProposals, findEvents, findNames])
    await find(search);
  return search.found;
}
