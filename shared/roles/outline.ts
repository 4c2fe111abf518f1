import { fieldsOf } from '../markdown/dialect';
import type { Dialect, ParsedFile } from '../markdown/document';

/** All that a file's text has to say about its role. It is small enough to store, so that no file is parsed twice for it. */
export interface Outline {
  readonly dialect: Dialect;
  readonly entries: number;
  /** Whether its front matter has a description, as a prompt that can be called does. */
  readonly isDescribed: boolean;
  /** Notes are mostly lists. A page that is mostly prose and code explains something to a reader. */
  readonly isMostlyList: boolean;
  /** Whether any word begins with `@`. */
  readonly mayImport: boolean;
}

export function outlineOf(file: ParsedFile): Outline {
  const lengthOf = (...kinds: string[]) =>
    file.blocks.reduce((sum, { kind, text }) => sum + (kinds.includes(kind) ? text.length : 0), 0);
  return {
    dialect: file.dialect,
    entries: file.entries.length,
    isDescribed: fieldsOf(file).has('description'),
    isMostlyList: lengthOf('item', 'row') > lengthOf('paragraph', 'quote', 'code'),
    mayImport: /(?:^|\s)@/.test(file.text),
  };
}
