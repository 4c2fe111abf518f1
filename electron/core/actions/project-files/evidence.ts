import fs from 'node:fs';
import path from 'node:path';
import type { Evidence } from '#shared/health/project-references/evidence';
import { type Manifest, manifestKind, readManifest, renamedTask } from '#shared/health/project-references/manifests';
import { indexPaths } from '#shared/health/project-references/path-index';
import { baseName } from '#shared/markdown/file-kinds';
import { orElse } from '#shared/or-else';
import { attachedTo, keepingLast, remembering } from '#shared/remembering';
import type { IndexPlace } from '#core/base/cache';
import { digest } from '#core/base/digest';
import type { Environment } from '#core/base/environment';
import type { Bed } from './bed';
import { RAW_LOG, readChanges } from './changes';
import { ignoresIn, type Listing } from './listing';
import { loadLosses } from './losses';
import type { Site } from './site';

const PATHSPECS = {
  script: [':(glob)**/package.json'],
  make: [':(glob,icase)**/*makefile*', ':(glob)**/*.mk', ':(glob)**/*.mak', ':(glob)**/*.make'],
};
/** A name may come and go as a dependency or in a comment, so a few changes are looked at. */
const MOST_CHANGES = 8;

const readOwn = (top: string, file: string) => orElse('', () => fs.readFileSync(path.join(top, file), 'utf8'));

/** A folder that a move has left empty is as good as gone. */
const holdsAnything = (file: string) =>
  orElse(false, () => !fs.statSync(file).isDirectory() || fs.readdirSync(file).length > 0);

function taskTracer({ git, top }: Site, { head, uncommitted }: Listing): Evidence['traceTask'] {
  async function trace(kind: Manifest['kind'], name: string) {
    if (!git || !head) return [];
    const words = kind === 'script' ? `"${name}"` : `(^|[[:space:]])${name}([[:space:]][^=]*)?:`;
    const search = [`-S${words}`, '--pickaxe-regex', '--no-renames', '--no-textconv', `--max-count=${MOST_CHANGES}`];
    // Searching needs contents, which a partial clone may lack.
    const committed = await git(...RAW_LOG, ...search, head, '--', ...PATHSPECS[kind]).then(readChanges, () => []);
    const show = async (id: string | null) => (id ? (await git('cat-file', 'blob', id)).toString() : '');
    const losses = [];
    for (const { commit, file, before, after } of [...uncommitted, ...committed]) {
      if (manifestKind(file) !== kind) continue;
      const earlier = readManifest(file, await show(before));
      if (!earlier.tasks.has(name)) continue;
      const later = readManifest(file, commit ? await show(after) : readOwn(top, file));
      if (!later.tasks.has(name)) losses.push({ commit, file, movedTo: renamedTask(earlier, later, name) });
    }
    return losses;
  }
  const tracers = {
    script: remembering((name: string) => trace('script', name)),
    make: remembering((name: string) => trace('make', name)),
  };
  return (kind, name) => tracers[kind](name);
}

const lastEvidence = keepingLast<Promise<Evidence>>();
/** Something for each repository's evidence to hang on. */
const ownersIn = attachedTo((_environment: Environment) => remembering((_top: string) => ({})));

const stampOf = attachedTo(({ listing, site }: Bed) => {
  const settings = listing.files.filter((file) => manifestKind(file) || baseName(file) === '.gitignore');
  return digest(JSON.stringify([listing, settings.map((file) => readOwn(site.top, file))]));
});

/** The same object comes back until the project's commit, its list of files, its manifests or its ignore rules change. */
export function loadEvidence(place: IndexPlace, bed: Bed): Promise<Evidence> {
  const { site, listing } = bed;
  return lastEvidence(ownersIn(place.environment)(site.top), [stampOf(bed)], async () => {
    const present = indexPaths(listing.files.map((file) => file.normalize()));
    return {
      present,
      ...(await loadLosses(place, site, listing, present)),
      isOnDisk: remembering((file: string) => holdsAnything(path.join(site.top, file))),
      isIgnored: remembering(ignoresIn(site.top)),
      manifests: listing.files.filter(manifestKind).map((file) => readManifest(file, readOwn(site.top, file))),
      traceTask: taskTracer(site, listing),
    };
  });
}
