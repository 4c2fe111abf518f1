import { holdsContent } from '../markdown/content';
import type { Document } from '../markdown/document';
import { markerOf } from '../markdown/lines';
import { outlineOf } from './place';

/** The texts that a merge starts from. */
export type Versions = Readonly<Record<'base' | 'mine' | 'theirs', Document>>;

/** What a line says, whatever its indent and marker. */
const wordsIn = (line: string) => line.slice(markerOf(line).length).trim();

/** For each line, one setting for each time that it occurs: whether it is live text, and the frame that it stands under. */
function settingsOf(document: Document) {
  const { frames } = outlineOf(document);
  const settings = new Map<string, { isLive: boolean; frame: string }[]>();
  document.blocks.forEach((block, index) => {
    const setting = { isLive: holdsContent(block), frame: document.blocks[frames[index]!.at(-1) ?? -1]?.text ?? '' };
    for (const line of block.heading ? [] : block.text.split('\n').map(wordsIn))
      if (line && !settings.get(line)?.push(setting)) settings.set(line, [setting]);
  });
  return settings;
}

/** Whether a merge has a line that one side removed and the other merely kept, as when both split one entry. */
export function revivesLine({ base, mine, theirs }: Versions, merged: Document): boolean {
  const [old, own, other] = [settingsOf(base), settingsOf(mine), settingsOf(theirs)];
  return [...settingsOf(merged).keys()]
    .filter((line) => /\p{L}/u.test(line))
    .some((line) => {
      const counts = [own, other].map((side) => side.get(line)?.length ?? 0);
      return Math.min(...counts) === 0 && Math.max(...counts) <= (old.get(line)?.length ?? -1);
    });
}

/** Whether each line of a merge is as live as on one side, under that side's frame or one that the other has written. */
export function keepsSettings({ mine, theirs }: Versions, merged: Document): boolean {
  const sides = [mine, theirs].map((side) => ({
    settings: settingsOf(side),
    texts: new Set(['', ...side.blocks.map(({ text }) => text)]),
  }));
  return [...settingsOf(merged)].every(([line, found]) =>
    found.every(({ isLive, frame }) =>
      sides.some(({ settings, texts }) =>
        settings.get(line)?.some((own) => own.isLive === isLive && (own.frame === frame || !texts.has(frame))),
      ),
    ),
  );
}
