import { z } from 'zod';
import { blocksIn } from '#shared/archive/archive';
import { type Change, identitiesOf } from '#shared/diff/change';
import { restoration } from '#shared/diff/entry-changes';
import { anchorsOf, neighboursIn } from '#shared/diff/place';
import type { Retired } from '#shared/format/event';
import { changeSchema } from '#shared/format/proposal';
import type { Block } from '#shared/markdown/document';
import { findEmptiedFrames, findFrames } from '#shared/markdown/frames';
import { parseDocument } from '#shared/markdown/parse';
import type { Draft } from '#core/storage/memory/draft';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import { type LiveFile, parseLive } from '#core/storage/memory/snapshot';

/** For each entry that leaves a file, by id, what would put back the headings, label and table head that go with it. */
export function framesLeaving(document: LiveFile, entries: readonly LiveEntry[]): [id: string, frames: Change[]][] {
  const frames = findFrames(document);
  const emptied = new Map(
    findEmptiedFrames(document, blocksIn(entries)).map((index) => [
      index,
      restoration(document.path, document, { first: index, last: index }),
    ]),
  );
  return entries.map(({ id, first }) => [id, frames[first]?.flatMap((index) => emptied.get(index) ?? []) ?? []]);
}

const framesIn = ({ frames }: Retired): Change[] => z.array(changeSchema).safeParse(frames).data ?? [];
const headingsOf = ({ place }: Change) => place?.headings ?? [];

/** Whether a frame that left later, with another entry, had stood above this one too. */
function standsAbove(frame: Change, entry: Change): boolean {
  const title = parseDocument(frame.after ?? '', 'markdown').blocks[0]?.heading?.title;
  const path = title === undefined ? headingsOf(frame) : [...headingsOf(frame), title];
  if (!path.every((each, depth) => each === headingsOf(entry)[depth])) return false;
  const isItsTableHead = frame.kind === 'other' && entry.kind === 'row' && path.length === headingsOf(entry).length;
  return title !== undefined || isItsTableHead;
}

/**
 * Puts back the frames that `entry`, the change that restores `retired`, needs and its file lacks. Gives that change
 * with its place under them.
 */
export async function restoreFrames(draft: Draft, entry: Change, retired: Retired, compost: readonly Retired[]) {
  const { file, place } = entry;
  const ofOthers = compost.filter((other) => other.file === retired.file).flatMap(framesIn);
  const depthOf = (frame: Change) => (frame.kind === 'heading' ? headingsOf(frame).length : Number.MAX_SAFE_INTEGER);
  const wanted = [...framesIn(retired), ...ofOthers.filter((frame) => standsAbove(frame, entry))];
  const readBlocks = async () => parseLive(file, (await draft.read(file)).working ?? '').blocks;
  const indexIn = (blocks: readonly Block[], frame: Change) =>
    blocks.findIndex(({ text, headings }) => text === frame.after && headings.at(-1) === headingsOf(frame).at(-1));
  if (!place || wanted.length === 0) return entry;

  let blocks = await readBlocks();
  let anchors: ReturnType<typeof anchorsOf> | undefined;
  for (const frame of wanted.sort((a, b) => depthOf(a) - depthOf(b))) {
    if (indexIn(blocks, frame) >= 0) continue;
    // The same table head or subheading in another section must not pass for this one.
    await draft.apply([{ ...frame, file, place: { ...place, ...frame.place, ...anchors, occurrence: blocks.length } }]);
    blocks = await readBlocks();
    const below = indexIn(blocks, frame) + 1;
    anchors = below > 0 ? anchorsOf(neighboursIn(identitiesOf(blocks), below, below)) : undefined;
  }
  return { ...entry, place: { ...place, ...anchors } };
}
