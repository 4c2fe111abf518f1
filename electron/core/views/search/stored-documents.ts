import { groupBy } from '#shared/collections';
import { once } from '#shared/remembering';
import { type IndexPlace, storedAnswer } from '#core/base/cache';
import { pack } from './corpus';
import type { Document, Single } from './documents';

/** Three lines for each group of like things: what they share, their words, and their details with tabs between. */
function linesOf(singles: readonly Single[]): string[] {
  const groups = groupBy(singles, ({ kind, status, retired, weight }) =>
    JSON.stringify({ kind, status, retired, weight }),
  );
  const detailsOf = ({ id, file, line, title, text, project, at }: Single) =>
    JSON.stringify({ id, file, line, title, text, project, at });
  return [...groups].flatMap(([shared, own]) => [shared, pack(own), own.map(detailsOf).join('\t')]);
}

/** Thousands of small things, stored so that only those which are found need be parsed. The key must cover all that `list` reads. */
export function storedDocuments(
  place: IndexPlace,
  name: string,
  key: string,
  list: () => readonly Single[],
): Document[] {
  const lines = storedAnswer(place, name, key, () => linesOf(list()).join('\n')).split('\n');
  return Array.from({ length: Math.floor(lines.length / 3) }, (_, group) => {
    const details = once(() => lines[3 * group + 2]!.split('\t'));
    const detailsOf = (index: number) => JSON.parse(details()[index]!);
    return { ...JSON.parse(lines[3 * group]!), packed: lines[3 * group + 1], detailsOf };
  });
}
