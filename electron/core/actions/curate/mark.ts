import type { Done } from '#shared/contract/memory';
import type { MarkEvent } from '#shared/format/event';
import { maskSecrets } from '#shared/safety/secrets';
import { loadFlags } from '#core/actions/health/flags';
import type { Context } from '#core/base/context';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { findEntry } from '#core/storage/memory/find';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { marksOf, type Schedule } from '#core/model/compost/marks';
import { describeEntries } from '#core/model/compost/summary';

const VERBS: Record<MarkEvent['kind'], string> = {
  pin: 'Pin',
  unpin: 'Unpin',
  confirm: 'Confirm',
  schedule: 'Set dates for',
  keep: 'Keep',
  'keep-both': 'Keep',
};

const isCommitted = ({ files, committed }: Snapshot, { file }: Pick<LiveEntry, 'file'>) =>
  files.get(file)?.id === committed.get(file)?.id;

/** A pair is flagged on both sides, so keeping one side also settles the pairs that it is in now. */
async function findPairs(context: Context, snapshot: Snapshot, entries: readonly Pick<LiveEntry, 'id'>[]) {
  const flags = await loadFlags(context, snapshot);
  return entries.flatMap(({ id }) => (flags.get(id) ?? []).flatMap(({ other }) => (other ? [[id, other]] : [])));
}

/** Records something about entries that leaves their files as they are. */
export function mark(
  context: Context,
  kind: MarkEvent['kind'],
  ids: readonly string[],
  dates: Schedule = {},
): Promise<Done> {
  return writeMemory(context, async (draft) => {
    const { snapshot } = draft;
    const marks = kind === 'pin' || kind === 'unpin' ? await marksOf(snapshot) : null;
    const entries = ids.map(
      (typed) =>
        (kind === 'unpin' && marks?.lostPins.find(({ id }) => id.startsWith(typed))) || findEntry(snapshot, typed),
    );
    const marked = await Promise.all(
      entries.map(async (entry) => ({
        id: entry.id,
        file: entry.file,
        text:
          kind === 'pin' && isCommitted(snapshot, entry) ? (await maskSecrets(entry.text)).slice(0, 500) : undefined,
      })),
    );
    const summary = `${VERBS[kind]} ${describeEntries(entries)}`;
    const pairs = kind === 'keep' ? await findPairs(context, snapshot, entries) : [];
    await draft.record({
      kind,
      summary,
      marked,
      ...dates,
      ...(pairs.length > 0 && { pairs }),
      subjects: entries.map(({ id }) => `entry:${id}`),
      follows: entries.flatMap(({ id }) => marks?.pinEvents(id) ?? []),
    });
    return { summary };
  });
}
