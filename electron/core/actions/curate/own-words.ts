import { CoppiceError } from '#shared/errors';
import type { Context } from '#core/base/context';
import { findEntry } from '#core/storage/memory/find';
import { refuseIgnored } from '#core/storage/memory/ignore-rules';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { writeMemory } from '#core/storage/memory/write';
import { changesFor } from '#core/actions/review/requests';
import { rewording } from './cull';
import { entryWithText } from '#core/model/compost/retire';
import { describeEntries } from '#core/model/compost/summary';

const DEFAULT_FILES = ['personal/about-me.md', 'AGENTS.md'];

export async function remember(
  context: Context,
  { text, file: typed, under }: { text: string; file?: string; under?: string },
) {
  await refuseSecrets('The entry', text, under);
  return writeMemory(context, async (draft) => {
    const { memory, files } = draft.snapshot;
    const usual = DEFAULT_FILES.find((own) => files.has(own)) ?? DEFAULT_FILES[0]!;
    const changes = changesFor(memory, [{ file: typed ?? usual, add: text, under }]);
    const { file } = changes[0]!;
    refuseIgnored(draft.snapshot, file);
    const before = await draft.read(file);
    await draft.apply(changes);
    const after = await draft.read(file);
    if (before.committed === after.committed && before.working === after.working)
      throw new CoppiceError('no-change', `${file} already says that.`);
    const summary = `Remember ${describeEntries(changes)}`;
    await draft.record({ kind: 'remember', summary });
    return { summary, id: (await entryWithText(draft, file, changes[0]!.after!))?.id ?? '' };
  });
}

export async function editEntry(context: Context, id: string, text: string) {
  await refuseSecrets('The entry', text);
  return writeMemory(context, async (draft) => {
    const entry = findEntry(draft.snapshot, id);
    await draft.apply(rewording(draft.snapshot, entry, text));
    const summary = `Edit ${describeEntries([entry])}`;
    await draft.record({ kind: 'edit', summary, subjects: [`entry:${entry.id}`] });
    return { summary, id: (await entryWithText(draft, entry.file, text))?.id ?? '' };
  });
}
