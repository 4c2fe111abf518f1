import { unique } from '#shared/collections';
import { baseName } from '#shared/markdown/file-kinds';

/** Names entries by their files. Their text may be uncommitted, and a commit message is published. */
export function describeEntries(entries: readonly { readonly file: string }[]): string {
  const files = unique(entries.map(({ file }) => file));
  return `${entries.length === 1 ? 'an entry' : `${entries.length} entries`} in ${files.length === 1 ? baseName(files[0]!) : `${files.length} files`}`;
}
