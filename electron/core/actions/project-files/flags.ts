import { groupBy } from '#shared/collections';
import type { Flag } from '#shared/contract/health';
import { lookupIn } from '#shared/health/pairs/lookup';
import { wordsAtFault } from '#shared/health/pairs/relation';
import { claimIn } from '#shared/health/pairs/surroundings';
import { type DeadReference, findDeadReferences } from '#shared/health/project-references/dead-references';
import type { Evidence } from '#shared/health/project-references/evidence';
import { relativePath } from '#shared/health/project-references/repair';
import { overlap } from '#shared/roles/audience';
import { clientOfProjectFile } from '#shared/roles/project-files';
import { keepingLast } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { digest } from '#core/base/digest';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { comparableIn } from '#core/model/compare/checks';
import { readRoles } from '#core/model/roles/read-roles';
import { type Finding, finding, placeFrom } from '#core/actions/health/finding';
import type { Bed, ProjectFile } from './bed';
import { loadEvidence } from './evidence';
import { readKept } from './steps';

const NOUNS = { path: '', script: 'script', make: 'make target' };
const MOST_PAIRS = 2;

const lastDead = keepingLast<Promise<DeadReference[]>>();
const lastPairs = keepingLast<Finding[]>();

export function loadDeadReferences(evidence: Evidence, file: ProjectFile): Promise<DeadReference[]> {
  return lastDead(file, [evidence], () => findDeadReferences(evidence, file.inRepository, file));
}

function describe({ kind, written, state, commit }: DeadReference, movedTo: string | undefined): string {
  const fault =
    kind === 'path' ? `${written} is not in the project.` : `The project has no ${NOUNS[kind]} for “${written}”.`;
  if (state === 'mistaken') return `${fault} It probably means ${movedTo}.`;
  if (state === 'missing') return fault;
  const when = commit ? `in ${commit.slice(0, 7)}` : 'since the last commit';
  return movedTo
    ? `${fault} It was ${kind === 'path' ? 'moved' : 'renamed'} ${when}, and is now ${movedTo}.`
    : `${fault} It was removed ${when}.`;
}

function flagDead({ site }: Bed, { entries }: ProjectFile, dead: DeadReference): Finding {
  const { entry, kind, written, state, repair } = dead;
  const movedTo = dead.movedTo && kind === 'path' ? relativePath(site.folder, dead.movedTo) : dead.movedTo;
  return finding(entries[entry]!.id, 'dead-reference', state === 'gone' ? 'dead-reference' : 'never-seen', {
    message: describe(dead, movedTo),
    quote: written,
    reference: written,
    ...(movedTo && { movedTo }),
    ...(repair && { repair: repair.replacement }),
  });
}

/** Only the project's side is flagged: the memory's rule may be right everywhere else. */
function findPairs({ site }: Bed, file: ProjectFile, loaded: readonly LiveEntry[]): Finding[] {
  const lookUp = lookupIn(loaded, file.entries.length);
  return file.entries.flatMap((entry) => {
    if (file.blocks[entry.first]!.kind === 'code') return [];
    // Placed among the project's notes, a rule that says "in this repository" is known for a stated exception.
    const placed = { ...entry, file: `projects/${site.slug}/${file.inProject}` };
    return lookUp(placed, claimIn(placed))
      .slice(0, MOST_PAIRS)
      .map((found) => {
        const { kind, why, strength, item } = found;
        return finding(entry.id, kind, kind === 'contradiction' ? kind : strength === 1 ? 'same-wording' : 'reworded', {
          message: `${kind === 'duplicate' ? 'Says the same as' : 'Disagrees with'} the memory’s ${placeFrom('', item)}: ${why}.`,
          other: item.id,
          quote: wordsAtFault(found, entry.text),
        });
      });
  });
}

/** The files of the memory that a session in this project is given along with one of the project's own. */
async function loadCompanions(context: Context, snapshot: Snapshot, { site }: Bed, { inProject }: ProjectFile) {
  const roles = await readRoles(context, snapshot);
  const readers = { project: site.slug, client: clientOfProjectFile(inProject) };
  return snapshot.gardenPaths.filter((file) => {
    const [{ role }, audience] = [roles.of(file), roles.audience(file)];
    const isGiven = role === 'loaded' || (role === 'notes' && audience.project === site.slug);
    return isGiven && !audience.owner && overlap(audience, readers);
  });
}

/** The flags of a file's entries, by id. */
export async function loadProjectFlags(context: Context, snapshot: Snapshot, bed: Bed, file: ProjectFile) {
  const dead = await loadDeadReferences(await loadEvidence(snapshot.memory, bed), file);
  const companions = await loadCompanions(context, snapshot, bed, file);
  const stamp = digest(companions.map((each) => each + snapshot.files.get(each)?.id).join());
  const pairs = lastPairs(file, [stamp], () =>
    findPairs(
      bed,
      file,
      companions.flatMap((each) => comparableIn(snapshot.parse(each))),
    ),
  );
  const kept = readKept(context);
  const findings = [...dead.map((each) => flagDead(bed, file, each)), ...pairs].filter(([id]) => !kept.has(id));
  const byEntry = groupBy(findings, ([id]) => id);
  return (id: string): Flag[] => byEntry.get(id)?.map(([, flag]) => flag) ?? [];
}
