import { compareText } from '#shared/collections';
import type { Doubts } from '#shared/contract/garden';
import type { FlagKind } from '#shared/contract/health';
import { readersOf } from '#core/actions/agents/readers';
import { readRoles } from '#core/model/roles/read-roles';
import type { Context } from '#core/base/context';
import { loadFlags } from '#core/actions/health/flags';
import { entriesById } from '#core/storage/memory/find';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { originsIn } from './origins';

/** What misleads an agent comes before what only wastes its context. */
const WORST_FIRST: readonly FlagKind[] = [
  'contradiction',
  'overtaken',
  'expired',
  'superseded',
  'dead-reference',
  'finished',
  'log',
  'snapshot',
  'duplicate',
  'unconfirmed',
];
const ROW_LENGTH = 120;
const MOST_SENT = 500;

/** Each pair once, under its older entry. Age alone is listed only for an entry with nothing else against it. */
export async function loadDoubts(context: Context, only?: string): Promise<Doubts> {
  const snapshot = await readSnapshot(context);
  const [flagged, originOf] = await Promise.all([loadFlags(context, snapshot), originsIn(context, { snapshot })]);
  const entries = entriesById(snapshot);
  const readers = readersOf(context, snapshot, await readRoles(context, snapshot));
  const loaded = new Set(snapshot.gardenPaths.filter((file) => readers(file).loaded));
  const stops = [...flagged]
    .flatMap(([id, flags]) => {
      const entry = entries.get(id)!;
      const serious = flags.filter(({ kind }) => kind !== 'unconfirmed');
      const { updatedAt } = originOf(entry);
      return (serious.length > 0 ? serious : flags).map((flag) => {
        const files = [entry.file, ...(flag.other ? [entries.get(flag.other)!.file] : [])];
        const rank = WORST_FIRST.indexOf(flag.kind) * 2 + Number(!files.some((file) => loaded.has(file)));
        return {
          rank,
          updatedAt,
          line: entry.line,
          doubt: { ...flag, id, files, text: entry.text.slice(0, ROW_LENGTH) },
        };
      });
    })
    .filter(({ doubt }) => only === undefined || doubt.files.includes(only))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        compareText(a.updatedAt, b.updatedAt) ||
        compareText(a.doubt.files[0]!, b.doubt.files[0]!) ||
        a.line - b.line,
    );
  const seen = new Set<string>();
  const all = stops
    .map(({ doubt }) => doubt)
    .filter(({ id, kind, other }) => {
      const key = kind + [id, other].sort().join();
      return !seen.has(key) && seen.add(key);
    });
  return { total: all.length, worst: all.slice(0, MOST_SENT) };
}
