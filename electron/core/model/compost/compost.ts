import { z } from 'zod';
import type { Composted } from '#shared/contract/curate';
import { CoppiceError } from '#shared/errors';
import { reopening } from '#shared/diff/place';
import { changeSchema } from '#shared/format/proposal';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { byPrefix, entriesById } from '#core/storage/memory/find';
import { presentFile } from '#core/storage/memory/moved-file';
import { resolveFile } from '#core/storage/memory/paths';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { restoreFrames } from './frames';
import { follower, ledgerLinks } from './links';
import { entryWithText } from './retire';
import { retiredIn } from './retired';
import { describeEntries } from './summary';

export const compostOf = attachedTo((snapshot: Snapshot): Composted[] => {
  const retired = retiredIn(snapshot);
  const texts = new Map(retired.map(({ id, text }) => [id, text!]));
  const follow = follower(() => ledgerLinks(snapshot.ledger));
  const textOf = (id: string) => entriesById(snapshot).get(id)?.text ?? texts.get(id);
  return retired.map(({ id, file, text, why, how, restore, event, successor: first }) => {
    const successor = first ? (follow(first, (own) => textOf(own) !== undefined) ?? first) : null;
    const headings = restore?.[0]?.place?.headings ?? [];
    return {
      id,
      file,
      headings,
      text: maskSecretShapes(text!),
      why: why ?? null,
      successor,
      successorText: (successor && textOf(successor)) ?? null,
      how,
      at: event.at,
      machine: event.machine.name,
    };
  });
});

export function restore(context: Context, typed: string) {
  return writeMemory(context, async (draft) => {
    const missing = () =>
      new CoppiceError(
        'not-found',
        `Nothing in the compost has the id ${typed.slice(0, 12)}.`,
        '"coppice compost" lists them.',
      );
    const retired = byPrefix(retiredIn(draft.snapshot), typed, missing);
    const stored = z.array(changeSchema).min(1).safeParse(retired.restore);
    if (!stored.success)
      throw new CoppiceError(
        'unreadable-file',
        `The ledger event ${retired.event.id} does not say how to restore that entry.`,
      );
    const changes = stored.data.map((change) => ({
      ...reopening(change),
      file: presentFile(draft.snapshot, resolveFile(draft.snapshot.memory, change.file), [change]),
    }));
    const { file } = changes[0]!;
    const taken = changes.find(({ kind, file: own }) => kind === 'file' && draft.snapshot.files.has(own));
    if (taken)
      throw new CoppiceError(
        'already-exists',
        `There is another file called ${taken.file} now.`,
        'Rename it, then restore.',
      );
    const framed = await restoreFrames(draft, changes[0]!, retired, retiredIn(draft.snapshot));
    await draft.apply([framed, ...changes.slice(1)]);
    const summary = `Restore ${describeEntries([{ file }])}`;
    await draft.record({
      kind: 'restore',
      summary,
      subjects: [`entry:${retired.id}`],
      restored: { event: retired.event.id, id: retired.id },
    });
    return { summary, id: (await entryWithText(draft, file, retired.text!))?.id ?? retired.id };
  });
}
