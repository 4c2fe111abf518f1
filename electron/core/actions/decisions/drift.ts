import fs from 'node:fs';
import path from 'node:path';
import type { Drift } from '#shared/contract/decisions';
import { type Citation, citationsOf } from '#shared/decisions/citations';
import { midnight, noonOf } from '#shared/journal/days';
import { findProject } from '#shared/journal/project';
import { attachedTo, remembering } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { readProjects } from '#core/model/projects/registry';
import type { Located } from './decisions';
import { fingerprint } from './fingerprints';
import { type ChangedSince, pastFileReader } from './past-files';

/** Where one decision's citations are looked for. */
interface Search {
  readonly decision: Located;
  /** Its project's folders on this machine. */
  readonly checkouts: readonly string[];
  /** Those, and the memory. */
  readonly roots: readonly string[];
  readonly pastIn: (root: string) => ChangedSince;
  readonly isRecord: (file: string) => boolean;
}

function byFingerprint({ decision, checkouts, roots }: Search, cited: string): Drift['state'] | null {
  const hashes = roots.flatMap((root) => fingerprint(root, cited) ?? []);
  if (hashes.length > 0) return hashes.includes(decision.cites[cited]!) ? null : 'changed';
  return !decision.project || checkouts.length > 0 ? 'gone' : null;
}

/** A record that gives only its day, or its month, is taken to be from the end of it. */
function madeBy({ at, date }: Located): Date {
  return at ? new Date(at) : midnight(Date.parse(noonOf(`${date}-28`.slice(0, 10))), 1);
}

async function byHistory(search: Search, { path: cited, certain }: Citation): Promise<Drift['state'] | null> {
  const { decision, checkouts, roots } = search;
  const beside = { root: decision.root, file: path.posix.join(path.posix.dirname(decision.path), cited) };
  const places = [
    ...(decision.family === 'crystal' ? [] : [beside]),
    ...roots.map((root) => ({ root, file: path.posix.normalize(cited) })),
  ];
  const exists = ({ root, file }: typeof beside) => fs.existsSync(path.join(root, file));
  // A link to another record is part of a chain, and that record's status may change freely.
  if (places.some(({ root, file }) => search.isRecord(path.join(root, file)))) return null;
  for (const place of places.filter(({ file }) => !file.startsWith('..'))) {
    const changed = await search.pastIn(place.root)(place.file, madeBy(decision));
    if (changed !== null) return exists(place) ? (changed ? 'changed' : null) : 'gone';
  }
  return certain && checkouts.length > 0 && cited.includes('/') && !places.some(exists) ? 'gone' : null;
}

const citationsIn = attachedTo((decision: Located) => citationsOf(decision));

/** For each standing decision, the cited files that have changed or gone since. A project that is not on this machine is not judged. */
export async function findDrift(context: Context, decisions: readonly Located[]): Promise<Record<string, Drift[]>> {
  const projects = readProjects(context.environment, context.folder());
  const records = new Set(decisions.map(({ root, path: file }) => path.join(root, file)));
  const pastIn = remembering((root: string) => pastFileReader(context.environment, root));
  const drifts: Record<string, Drift[]> = {};
  for (const decision of decisions.filter((each) => each.status === 'accepted' && citationsIn(each).length > 0)) {
    context.signal.throwIfAborted();
    const folders =
      decision.place === 'project' ? [decision.root] : (findProject(projects, decision.project ?? '')?.folders ?? []);
    const checkouts = folders.filter((folder) => fs.existsSync(folder));
    const search = {
      decision,
      checkouts,
      roots: [...checkouts, context.folder()],
      pastIn,
      isRecord: (file: string) => records.has(file),
    };
    for (const citation of citationsIn(decision)) {
      const state = Object.hasOwn(decision.cites, citation.path)
        ? byFingerprint(search, citation.path)
        : await byHistory(search, citation);
      if (state) (drifts[decision.id] ??= []).push({ path: citation.path, state });
    }
  }
  return drifts;
}
