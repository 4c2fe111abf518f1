/** A path, a package script or a make target that an instruction file names. */
export interface Mention {
  readonly kind: 'path' | 'script' | 'make';
  /** As it stands in the file. Of a task, the command up to its name. */
  readonly written: string;
  /** Where `written` starts in the file's text. */
  readonly start: number;
  /** A path with `/` and with none at either end, or a task's name. */
  readonly name: string;
  /**
   * How firmly the text says that it exists. A `link` leads to it, a `diagram` or a `listed` line opens with it, the
   * reader is to `run` or `read` it, or it is `named` in code. A `word` may be no reference at all.
   */
  readonly form: 'link' | 'diagram' | 'listed' | 'run' | 'read' | 'named' | 'word';
  /** The folder that heads its section, its list or its branch of a diagram. */
  readonly parent?: Mention;
  /** The folders in which its command may run, the likeliest first. */
  readonly runsIn?: readonly string[];
  /** Its command says where it runs, with `cd x &&` or an option. */
  readonly isPinned?: boolean;
  /** The package that its command selects, by name or by folder. */
  readonly workspace?: string;
  /** The words round it say that it is yet to be made, or only stands for its kind. */
  readonly doubt?: 'made' | 'example';
}

/** A piece of a file, with its offset in the whole. */
export interface Piece {
  readonly text: string;
  readonly start: number;
}

const PATH = /^[\p{L}\p{M}\p{N}_.@+$()[\]/\\-]{2,300}$/u;
const PLACE_IN_FILE = /(?:#[\w-]*|::?[\w.:()-]+)$/;
const PATTERN = /[*<{…]|\.{3}/;
const OUTSIDE = /^(?:[~$@-]|\/\/|\\\\|[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev|ai|in)\/)/;
const PLACEHOLDER =
  /(?:^|[/_.-])(?:foo|bar|baz|x{3,}|xyz|my|your|some|new|name|specific|example|sample|feature|path\/to|file(?:name)?(?=\.)|yyyy\w*|n{3,})(?:$|[/_.-])/i;

export const hasExtension = (name: string) => /[^/]\.[A-Za-z][A-Za-z\d]{0,9}$|(?:^|\/)\.[\w.-]+$/.test(name);

/** Such as `tests/test_foo.py` or `MyWidget.tsx`. Only history can show that one is meant as it stands. */
export const isPlaceholder = (name: string) => PLACEHOLDER.test(name.replace(/(?<=[a-z])(?=[A-Z])|:/g, '-'));

/** The path in a word, less any line number. Of a pattern, the folders before its first wildcard. */
export function pathIn({ text, start }: Piece, form: Mention['form']): Mention | null {
  const wild = text.search(PATTERN);
  const written = wild < 0 ? text.replace(PLACE_IN_FILE, '') : text.slice(0, text.lastIndexOf('/', wild) + 1);
  if (!PATH.test(written) || OUTSIDE.test(written) || !/\p{L}/u.test(written)) return null;
  const name = written
    .replaceAll('\\_', '_')
    .replaceAll('\\', '/')
    .replace(/^(?:\.?\/)+|\/+$/g, '')
    .normalize();
  return { kind: 'path', written, start, name, form: wild < 0 ? form : 'word' };
}
