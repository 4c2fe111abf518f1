import { diffArrays } from 'diff';
import { type Brief, linesOf } from '#core/model/roles/flatten';

interface Origin {
  readonly file: string | null;
  readonly line: number;
  readonly added?: true;
}

interface FileEdit {
  readonly removed: Set<number>;
  /** By the line before which they go. */
  readonly inserted: Map<number, string[]>;
}

const sameLine = (one: string, other: string) => one.trimEnd() === other.trimEnd();

/**
 * Carries an edit of a brief back to the files that it was made from, and gives the new text of each that changed.
 * What was typed into Coppice's opening words goes to the end of `fallback`.
 */
export function traceEdit(brief: Brief, edited: string, fallback: string): Map<string, string> {
  const origins = brief.spans.flatMap(({ file, line, length, added }) =>
    Array.from({ length }, (_, step): Origin => ({ file, line: added ? line : line + step, added })),
  );
  const edits = new Map<string, FileEdit>();
  const editOf = (file: string) =>
    edits.get(file) ?? edits.set(file, { removed: new Set(), inserted: new Map() }).get(file)!;
  let position = 0;
  let replaced: Origin | undefined;
  for (const { added, removed, value } of diffArrays(linesOf(brief.text), linesOf(edited), { comparator: sameLine })) {
    if (added) {
      const above = origins[position - 1];
      const at = replaced ?? (above && { file: above.file, line: above.line + (above.added ? 0 : 1) });
      const { inserted } = editOf(at?.file ?? fallback);
      const line = at?.file ? at.line : Infinity;
      inserted.set(line, [...(inserted.get(line) ?? (at?.file ? [] : [''])), ...value]);
      continue;
    }
    const gone = removed ? origins.slice(position, position + value.length).filter((origin) => !origin.added) : [];
    for (const { file, line } of gone) editOf(file!).removed.add(line);
    replaced = gone[0];
    position += value.length;
  }
  return new Map(
    [...edits].map(([file, { removed, inserted }]) => {
      const own = linesOf(brief.sources[file] ?? '');
      const kept = own.flatMap((line, index) => [
        ...(inserted.get(index) ?? []),
        ...(removed.has(index) ? [] : [line]),
      ]);
      const lines = [...kept, ...(inserted.get(own.length) ?? []), ...(inserted.get(Infinity) ?? [])];
      return [file, lines.map((line) => `${line}\n`).join('')];
    }),
  );
}
