import { createHash } from 'node:crypto';
import { cutAfter } from '#shared/shorten';
import type { BarePlant, Branch, Delta, Folding, Leaf, Plant, WantedPlants } from '#shared/contract/garden';
import { estimateTokens } from '#shared/health/budget/tokens';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { type Roles, readRoles } from '#core/model/roles/read-roles';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { readByFile } from '#core/storage/memory/by-file';
import { type LiveFile, type Snapshot, readSnapshot } from '#core/storage/memory/snapshot';
import { endOf, filesOn } from './view';

const OPENING_LENGTH = 320;
/** Up to this much Markdown, a second answer and a second drawing would cost more than the words do. */
const MOST_BYTES_AT_ONCE = 500_000;

/** A plant that is grown only if the caller lacks it. */
interface Seed {
  readonly file: string;
  readonly blob: string;
  readonly grow: () => readonly Branch[];
}

export const stampOf = (content: string) => createHash('sha1').update(content).digest('base64url').slice(0, 12);

export const openingOf = (text: string) => cutAfter(text, OPENING_LENGTH);

export function branchesOf(entries: readonly LiveEntry[]) {
  const branches: { readonly title: string; readonly leaves: Leaf[] }[] = [];
  entries.forEach(({ id, text, headings }, index) => {
    if (index === 0 || headings.join('\n') !== entries[index - 1]!.headings.join('\n')) {
      branches.push({ title: openingOf(headings.at(-1) ?? ''), leaves: [] });
    }
    branches.at(-1)!.leaves.push({ id, text: openingOf(text), tokens: estimateTokens(text) });
  });
  return branches;
}

const growthOf = attachedTo(({ entries }: LiveFile) => branchesOf(entries));

/** Today's files come from a stored cache, so that the garden opens without parsing any. */
function seedsOfToday(snapshot: Snapshot, paths: readonly string[]): Seed[] {
  const stored = readByFile(snapshot, 'plants', paths, (file) => {
    const parsed = snapshot.parse(file);
    return parsed && growthOf(parsed);
  });
  return [...stored].flatMap(([file, branches]) =>
    branches ? { file, blob: snapshot.files.get(file)!.id, grow: () => branches } : [],
  );
}

async function seedsOfDay(context: Context, snapshot: Snapshot, day: string): Promise<Seed[]> {
  return (await filesOn(context, snapshot, endOf(day))).map(({ blob, parsed }) => ({
    file: parsed.path,
    blob,
    grow: () => branchesOf(parsed.entries),
  }));
}

export const isFolded = (roles: Roles, { folded, except }: Folding, file: string) =>
  file !== except && folded.includes(roles.of(file).role);

function describe(roles: Roles, file: string): Pick<Plant, 'file' | 'role' | 'audience'> {
  const { role } = roles.of(file);
  return { file, role, audience: role === 'loaded' ? roles.audience(file) : undefined };
}

export async function loadPlants(context: Context, wanted: WantedPlants): Promise<Delta<Plant>> {
  const snapshot = await readSnapshot(context);
  const roles = await readRoles(context, snapshot);
  const past = wanted.day ? await seedsOfDay(context, snapshot, wanted.day) : null;
  const paths = past?.map(({ file }) => file) ?? snapshot.gardenPaths;
  const folded = new Set(paths.filter((file) => isFolded(roles, wanted, file)));
  const seeds: Seed[] = [
    ...(past?.filter(({ file }) => !folded.has(file)) ??
      seedsOfToday(
        snapshot,
        paths.filter((file) => !folded.has(file)),
      )),
    ...[...folded].map((file) => ({ file, blob: 'folded', grow: () => [] })),
  ];
  const stamped = seeds.map(({ file, blob, grow }) => {
    const { role, audience } = describe(roles, file);
    return { file, role, audience, grow, stamp: stampOf(JSON.stringify([blob, role, audience, file])) };
  });
  const known = new Set(wanted.known);
  return {
    stamps: stamped.map(({ stamp }) => stamp),
    fresh: stamped
      .filter(({ stamp }) => !known.has(stamp))
      .map(({ grow, ...plant }) => ({
        ...plant,
        folded: folded.has(plant.file) || undefined,
        branches: grow(),
      })),
  };
}

const strip = ({ title, leaves }: Branch): BarePlant['branches'][number] => [
  title,
  leaves.map(({ id }) => id).join(' '),
  leaves.map(({ tokens }) => tokens),
];

export async function loadFirstPlants(context: Context, folding: Folding) {
  const snapshot = await readSnapshot(context);
  const roles = await readRoles(context, snapshot);
  const shown = snapshot.gardenPaths.filter((file) => !isFolded(roles, folding, file));
  const bytes = shown.reduce((sum, file) => sum + snapshot.files.get(file)!.size, 0);
  if (bytes <= MOST_BYTES_AT_ONCE) return loadPlants(context, { ...folding, known: [] });

  const stored = readByFile(snapshot, 'bare-plants', shown, (file) => {
    const parsed = snapshot.parse(file);
    return parsed && growthOf(parsed).map(strip);
  });
  const bare: BarePlant[] = [];
  for (const [file, branches] of stored) if (branches) bare.push({ ...describe(roles, file), branches });
  for (const file of snapshot.gardenPaths)
    if (isFolded(roles, folding, file)) bare.push({ ...describe(roles, file), folded: true, branches: [] });
  return { bare };
}
