import { indexTarget } from '../markdown/link-target';
import { baseName, folderOf } from '../markdown/file-kinds';
import { readFields, splitFrontMatter } from '../markdown/front-matter';
import { withoutMarker } from '../markdown/lines';
import { excerpt } from './excerpt';

export interface NoteFile {
  /** How it is named to agents: relative inside the memory, and absolute elsewhere. */
  readonly file: string;
  readonly path: string;
  readonly text: string;
  /** Set where only one client reads it. */
  readonly client?: string;
}

export interface ProjectNote extends NoteFile {
  /** What the index says of it. */
  readonly summary: string;
}

export interface GivenNotes {
  readonly text: string;
  /** In the order of the text. `said` is the note, its line in the index, or nothing. */
  readonly parts: readonly { readonly note: ProjectNote; readonly said: string; readonly whole: boolean }[];
}

const SUMMARY = 160;
const INDEX_OPENING =
  'More notes. When one bears on the work, open it with the `read` tool of the coppice MCP server, or as a file:';
const MORE = 'More are not listed. Search the memory for them.';

const indexLine = ({ path, summary }: ProjectNote, width = SUMMARY) => `- ${path}: ${excerpt(summary, width)}`;

const pointee = (file: string, line: string) => `${folderOf(file)}/${indexTarget(withoutMarker(line))}`;

/** One project's files as its sessions get them: without front matter, and without an index of files that come too. */
export function notesFrom(files: readonly NoteFile[]): ProjectNote[] {
  const paths = new Set(files.map(({ file }) => file));
  return files.flatMap((own) => {
    const { header, body } = splitFrontMatter(own.text);
    const lines = body
      .split('\n')
      .filter((line) => !(/\/MEMORY\.md$/i.test(own.file) && paths.has(pointee(own.file, line))));
    const said = lines.find((line) => line.trim() !== '' && !line.startsWith('#'));
    if (said === undefined) return [];
    const sections = lines.flatMap((line) => /^#{2,3} +(.+)/.exec(line)?.[1] ?? []);
    const summary = readFields(header).get('description') || sections.join('; ') || withoutMarker(said);
    return { ...own, text: lines.join('\n').trim(), summary: excerpt(summary, SUMMARY) };
  });
}

/** The files that hold what a project's sessions must know come first, and then the short ones. */
function byWorth(one: ProjectNote, other: ProjectNote): number {
  const isMain = ({ file }: ProjectNote) =>
    Number(
      /^(?:notes|memory|agents|claude|gemini)\.md$/i.test(baseName(file)) || /(?:^|\/)projects\/[^/]+$/i.test(file),
    );
  return isMain(other) - isMain(one) || one.text.length - other.text.length;
}

/** A project's notes in at most `room`, as `measure` counts: whole as far as they fit, and the rest as an index. */
export function composeNotes(
  project: string,
  notes: readonly ProjectNote[],
  room: number,
  measure = (text: string) => text.length,
): GivenNotes {
  const opening = `# Notes on ${excerpt(project, 80)}\nFrom the person's shared memory. They hold in this project only.`;
  const forms = [...notes]
    .sort(byWorth)
    .map((note) => ({ note, whole: `[${note.file}]\n\n${note.text}`, line: indexLine(note) }));
  const sizeOf = (texts: readonly string[]) => texts.reduce((sum, text) => sum + measure(text) + 2, 0);
  const allFit = sizeOf([opening, ...forms.map(({ whole }) => whole)]) <= room;
  let left = room - sizeOf(allFit ? [opening] : [opening, INDEX_OPENING, MORE]);
  let index = allFit ? 0 : sizeOf(forms.map(({ line }) => line));
  const take = (text: string, reserve = 0) => sizeOf([text]) + reserve <= left && (left -= sizeOf([text])) >= 0;

  // A long index may take half of the room from the notes that would go whole, and no more.
  const whole = forms.filter((form) => {
    const reserve = Math.max(0, index - sizeOf([form.line]));
    if (!take(form.whole, Math.min(reserve, room / 2))) return false;
    index = reserve;
    return true;
  });
  const rest = forms.filter((form) => !whole.includes(form)).map(({ note }) => note);
  // A note that is not listed cannot be opened, so the summaries give way first.
  const fits = (width: number) => sizeOf(rest.map((note) => indexLine(note, width))) <= left;
  const width = [SUMMARY, SUMMARY / 2, SUMMARY / 4].find(fits) ?? SUMMARY / 8;
  const others = rest.map((note) => ({ note, line: indexLine(note, width) }));
  const listed = others.filter(({ line }) => take(line));
  const closing = [INDEX_OPENING, ...listed.map(({ line }) => line), ...(listed.length < others.length ? [MORE] : [])];
  const sections = [opening, ...whole.map((form) => form.whole), ...(others.length > 0 ? [closing.join('\n')] : [])];
  return {
    text: forms.length === 0 || left < 0 ? '' : sections.join('\n\n'),
    parts: [
      ...whole.map((form) => ({ note: form.note, said: form.whole, whole: true })),
      ...others.map((form) => ({ note: form.note, said: listed.includes(form) ? form.line : '', whole: false })),
    ],
  };
}
