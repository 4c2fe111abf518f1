/** What a path alone says about a file. Paths are relative to the memory, with `/`. */

export const baseName = (path: string) => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown|mdc)$|(^|\/)\.cursorrules$/i.test(path);
}

export function isCrystalPath(path: string): boolean {
  return /(^|\/)\.agent-crystals\//.test(path);
}

/** Claude names its topic files by type, and may put a date in the name; those are memory and not a diary. */
export function isDailyNote(path: string): boolean {
  return /(^|\/)(memory|journal|daily)\/(?!(user|feedback|project|reference)_)[^/]*\d{4}-\d\d-\d\d[^/]*\.md$/i.test(
    path,
  );
}

/** Records of what happened: on the timeline, never in the garden or the queue. */
export function isJournal(path: string): boolean {
  return isDailyNote(path) || (isCrystalPath(path) && /\.(md|json|lock)$/i.test(path));
}

/** It holds what a consolidation moved out of a loaded file. */
export const isOverflow = (path: string) => path.endsWith('-overflow.md');

/** The folder of the skill that a file belongs to, or null. */
export function skillOf(path: string): string | null {
  return /^(?:.*?\/)?skills\/(?:\.[^/]+\/)?[^/]+(?=\/)/.exec(path)?.[0] ?? null;
}
