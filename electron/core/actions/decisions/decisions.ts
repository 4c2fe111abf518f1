import { compareText } from '#shared/collections';
import type { Decision } from '#shared/contract/decisions';
import { CoppiceError } from '#shared/errors';
import { linkDecisions, numberOf, type Succession } from '#shared/decisions/chains';
import { CRYSTALS_FOLDER } from '#shared/format/paths';
import { dayOf } from '#shared/journal/days';
import { findProject, GENERAL, isRecorded, type Project, slugOf } from '#shared/journal/project';
import { keepingLast, remembering } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { type Journal, loadJournal } from '#core/model/records/load';
import { localLedger } from '#core/model/projects/local-ledger';
import { localRoot } from '#core/model/projects/places';
import { byPrefix } from '#core/storage/memory/find';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { folderRecords } from './folder-records';
import type { Found } from './found';
import { absorbRemarks, applyMarks, journalRemarks } from './journal-remarks';
import { memoryRecords } from './memory-records';
import { proposedRecords } from './proposed-records';

/** A decision with what only the core needs of it. */
export type Located = Decision & Pick<Found, 'root' | 'path' | 'mentions' | 'recordedAt' | 'createdAt' | 'changedAt'>;

function resolveStatuses(all: readonly Found[], journal: Journal, today: string): Located[] {
  const standings = linkDecisions(all);
  const dates = new Map(all.map(({ id, date, createdAt }) => [id, date ?? (createdAt ? dayOf(createdAt) : today)]));
  const untilOf = (found: Found, { status, supersededBy }: Succession) => {
    if (status !== 'superseded' && status !== 'retired') return null;
    const successions = supersededBy.flatMap(({ id, partial }) => (id && !partial ? dates.get(id)! : []));
    const end = successions.sort()[0] ?? found.updated ?? (found.changedAt ? dayOf(found.changedAt) : today);
    return end < dates.get(found.id)! ? dates.get(found.id)! : end;
  };
  const settled = all.map((found): Located => {
    const linked = standings.get(found.id)!;
    // A crystal can be superseded as a whole, by a file that need not hold a decision.
    const standing =
      found.family === 'crystal' && found.status === 'superseded' ? { ...linked, status: found.status } : linked;
    const named =
      found.family === 'crystal' || !found.checkpoint ? undefined : journal.byPath.get(found.checkpoint)?.source;
    const absorbed = found.remarks && !found.checkpoint?.startsWith(`${CRYSTALS_FOLDER}/`) ? found.checkpoint : null;
    return Object.assign({}, found, standing, {
      date: dates.get(found.id)!,
      dateStated: found.date !== null,
      at: found.recordedAt,
      until: untilOf(found, standing),
      checkpoint: found.family === 'crystal' ? found.checkpoint : (named ?? absorbed),
      proposal: found.proposal ?? null,
      remarks: found.remarks ?? [],
    });
  });
  const order = ({ at, file, line }: Decision) => `${at ?? ''} ${file} ${String(line).padStart(7, '0')}`;
  return settled.sort((a, b) => compareText(b.date, a.date) || compareText(order(b), order(a)));
}

function filedUnder(projects: readonly Project[], name: string | null): string | null {
  const slug = name && (findProject(projects, name)?.slug ?? slugOf(name));
  return slug && slug !== GENERAL ? slug : null;
}

const lastInMemory = keepingLast<Promise<readonly Found[]>>();
const lastDecisions = keepingLast<readonly Located[]>();

/**
 * Every decision, newest first: the memory's, this machine's, those in registered project folders and in the
 * journal, and those that agents have proposed. It is the same array for as long as nothing changes.
 */
export async function loadDecisions(
  context: Context,
  snapshot: Snapshot,
  journal = loadJournal(context.environment, context.folder()),
): Promise<readonly Located[]> {
  const { environment } = context;
  const inMemory = await lastInMemory(snapshot, [], () => memoryRecords(context, snapshot));
  const projects = readProjects(environment, context.folder());
  const elsewhere = [
    folderRecords({ root: localRoot(environment, context.folder()), place: 'machine' }, null),
    ...projects
      .filter(isRecorded)
      .flatMap(({ slug, folders }) => folders.map((root) => folderRecords({ root, place: 'project' }, slug))),
  ];
  const proposed = proposedRecords(snapshot);
  const local = localLedger(snapshot.memory);
  const today = dayOf(environment.now());
  const inputs = [today, journal, local, proposed.map(({ proposal }) => proposal).join(), ...elsewhere];
  const homeOf = remembering((name: string | null) => filedUnder(projects, name));
  const filed = (found: Found) => {
    const project = homeOf(found.project);
    return project === found.project ? found : { ...found, project };
  };
  return lastDecisions(snapshot, inputs, () => {
    // Each worktree of a project has the same records under the same ids. The first one found is kept.
    const records = new Map(
      [...inMemory, ...elsewhere.flat(), ...proposed].reverse().map((found) => [found.id, found]),
    );
    const remarks = applyMarks(
      { context, snapshot, journal, local, projects },
      journalRemarks(snapshot.memory, journal),
    );
    const all = absorbRemarks([...records.values()].map(filed), remarks.map(filed));
    return resolveStatuses(all, journal, today);
  });
}

/** By id or the start of one, by file, or by the label that its log gives it. */
export function findDecision(decisions: readonly Located[], typed: string): Located {
  const exact = decisions.filter(({ id, file, label, proposal }) => [id, file, label, proposal].includes(typed));
  // People say ADR-0002 of a record that is headed "2." too.
  const number = /^(?:adr[ -]?\d+|\d{1,4})$/i.test(typed) && numberOf(typed);
  const named = exact.length > 0 ? exact : decisions.filter(({ label }) => number && numberOf(label) === number);
  if (named.length === 1) return named[0]!;
  if (named.length > 1)
    throw new CoppiceError(
      'ambiguous',
      `${typed} names ${named.length} decisions.`,
      'Give the id from "coppice decisions".',
    );
  const missing = () =>
    new CoppiceError('not-found', `No decision has the id ${typed}.`, '"coppice decisions" lists them.');
  // A short number is more likely a label that is not there than the start of an id.
  return byPrefix(typed.length < 4 || /^\d{4}$/.test(typed) ? [] : decisions, typed, missing);
}
