import { type Crystal, type CrystalLine, type LineKind, targetsOf } from './crystal';

/** A journal line that still stands, as last mentioned. */
export interface Note {
  readonly kind: LineKind;
  readonly text: string;
  readonly source: string;
  readonly at: string;
  readonly branch: string | null;
  readonly commit: string | null;
  /** Written by a hook, not by an agent or a person. */
  readonly mechanical: boolean;
}

export interface Mention {
  readonly source: string;
  readonly at: string;
  readonly crystal: Crystal;
  readonly lines: readonly CrystalLine[];
}

/** Equal for lines that differ only in case, spacing or the final stop. */
export function lineKey(text: string): string {
  return text
    .normalize('NFC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.。!]$/, '');
}

export function noteKey({ kind, text }: Pick<Note, 'kind' | 'text'>): string {
  return `${kind} ${lineKey(text)}`;
}

/** Plays records, oldest first, over earlier notes. A closed loop goes, until it is raised again. Newest first. */
export function foldNotes(earlier: readonly Note[], mentions: readonly Mention[]): Note[] {
  const notes = new Map([...earlier].reverse().map((note) => [noteKey(note), note]));
  for (const { source, at, crystal, lines } of mentions) {
    const { branch, commit, origin } = crystal;
    for (const text of targetsOf(crystal, 'closes')) notes.delete(noteKey({ kind: 'open-loop', text }));
    for (const { kind, text } of [...lines].reverse()) {
      const note = { kind, text, source, at, branch, commit, mechanical: origin === 'hook' };
      notes.delete(noteKey(note));
      notes.set(noteKey(note), note);
    }
  }
  return [...notes.values()].reverse();
}

/** The open loop that some words name: the one that equals them, or else the only one that holds them. */
export function loopNamed(notes: readonly Note[], words: string): Note | undefined {
  const key = lineKey(words);
  const holding = notes.filter((note) => note.kind === 'open-loop' && key && lineKey(note.text).includes(key));
  return holding.length === 1 ? holding[0] : holding.find((note) => lineKey(note.text) === key);
}
