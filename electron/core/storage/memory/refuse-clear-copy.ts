import { CoppiceError } from '#shared/errors';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { findFilters } from '#core/storage/git/filters';
import { type Draft, textIn } from './draft';
import { parseLive } from './snapshot';

/** Stops an archive, a move or a rename that would take text from behind a filter and commit it in the clear. */
export async function refuseClearCopy({ snapshot, files, events }: Draft): Promise<void> {
  // What an undo puts back has been committed there before.
  if (files.size < 2 || events.at(-1)?.kind === 'undo') return;
  const filtered = await findFilters(snapshot, files.keys());
  for (const source of filtered.keys()) {
    const { committed, working } = files.get(source)!.first;
    const texts = [committed, working].map((content) => textIn(content) ?? '');
    const passages = isMarkdown(source)
      ? texts.flatMap((text) => parseLive(source, text).entries.map((entry) => entry.text.split('\n')[0]!))
      : texts;
    for (const [target, { first, now }] of files) {
      const [before, after] = [textIn(first.committed) ?? '', textIn(now.committed) ?? ''];
      if (filtered.has(target) || !passages.some((text) => after.includes(text) && !before.includes(text))) continue;
      throw new CoppiceError(
        'bad-path',
        `${source} is behind a git filter and ${target} is not, so its text would be committed in the clear.`,
        `Nothing was changed. Give ${target} the same filter in .gitattributes, or move the text yourself.`,
      );
    }
  }
}
