import { CoppiceError } from '#shared/errors';
import { mergeText } from '#shared/diff/merge';
import { isMarkdown } from '#shared/markdown/file-kinds';
import type { Content } from '#core/storage/git/working-files';
import { isSameContent, textIn } from './draft';

export function changedSince(file: string, what = file): CoppiceError {
  return new CoppiceError(
    'changed',
    `${what === file ? file : `${what} in ${file}`} has changed since, so nothing was done.`,
    'Deal with the later change first, or edit the file.',
  );
}

/** Makes, in a file that may have moved on, the change that leads from `from` to `to`. It refuses if the two collide. */
export function carryChange(
  file: string,
  current: Content | null,
  from: Content | null,
  to: Content | null,
): Content | null {
  if (isSameContent(current, from) || isSameContent(current, to)) return to;
  if (isSameContent(from, to)) return current;
  const texts = [from, current, to].map(textIn);
  if (!current || [from, current, to].some((content, index) => content && texts[index] === null))
    throw changedSince(file);
  // Taking back a new file or section leaves the entries that others have added to it, under their headings.
  const { text, collisions } = mergeText(
    file,
    texts[0]!,
    texts[1]!,
    texts[2] ?? (isMarkdown(file) ? '' : null),
    ({ placeIsGone }) => (placeIsGone ? 'both' : undefined),
  );
  const [collision] = collisions;
  if (collision) throw changedSince(file, collision.kind === 'file' ? file : 'That entry');
  return text === null
    ? null
    : { bytes: Buffer.from(text), mode: to && from?.mode !== to.mode ? to.mode : current.mode };
}
