import { tidyRemoval } from '#shared/archive/archive';
import { groupBy } from '#shared/collections';
import { describeScope, formatScope } from '#shared/contract/scope';
import { applyAll } from '#shared/diff/apply';
import { CoppiceError } from '#shared/errors';
import type { EntryLink } from '#shared/format/event';
import { findProject, projectOfFile } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import type { Draft } from '#core/storage/memory/draft';
import { isLocalFile, locateLocalFile } from '#core/storage/memory/local-files';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { parseLive } from '#core/storage/memory/snapshot';
import { writeMemory } from '#core/storage/memory/write';
import { chooseEntries, type Located } from '#core/model/compost/retire';
import { withLocalEntries } from '#core/model/scopes/local-entries';
import { plant, type Planted } from '#core/model/scopes/plant';
import { type Destination, readScopes, type Scopes } from '#core/model/scopes/read-scopes';

function isThere({ of, projects }: Scopes, { scope, local }: Destination, file: string): boolean {
  if (local !== isLocalFile(file)) return false;
  if (local) return formatScope(scope) === `project:${findProject(projects, projectOfFile(file) ?? '')?.slug}`;
  const present = of(file);
  return present !== null && formatScope(present) === formatScope(scope);
}

async function isCommitted(draft: Draft, [{ path }, { id }]: Located): Promise<boolean> {
  if (isLocalFile(path)) return true;
  const { committed, working } = await draft.read(path);
  return committed === working || parseLive(path, committed ?? '').entries.some((entry) => entry.id === id);
}

async function uproot(draft: Draft, located: readonly Located[]): Promise<void> {
  for (const [source, own] of groupBy(located, ([file]) => file)) {
    const { path, text } = source;
    const changes = tidyRemoval(
      path,
      source,
      own.map(([, entry]) => entry),
    );
    if (isLocalFile(path)) draft.local.write(path, applyAll(path, draft.local.read(path) ?? text, changes));
    else await draft.apply(changes);
  }
}

/** The words of a commit message, which is published, so it does not name a local project. */
function summaryOf(count: number, { scope, local }: Destination): string {
  const place = local ? 'a local project' : scope.kind === 'everywhere' ? 'everywhere' : describeScope(scope);
  return `Move ${count === 1 ? 'an entry' : `${count} entries`} to ${place}`;
}

export function moveEntries(context: Context, ids: readonly string[], to: string) {
  return writeMemory(context, async (draft) => {
    const scopes = await readScopes(context, draft.snapshot);
    const destination = scopes.destination(to);
    const chosen = chooseEntries(withLocalEntries(draft.snapshot), ids).filter(
      (group) => !isThere(scopes, destination, group[0]![0].path),
    );
    if (chosen.length === 0)
      throw new CoppiceError(
        'no-change',
        `${ids.length === 1 ? 'That entry is' : 'Those entries are'} for ${describeScope(destination.scope)} already.`,
      );
    // Entries keep the order that they had, whichever order they were picked in.
    const inOrder = [...groupBy(chosen, (group) => group[0]![0]).values()].flatMap((own) =>
      own.sort((one, other) => one[0]![1].first - other[0]![1].first),
    );
    const planted: Planted[] = [];
    const links: EntryLink[] = [];
    for (const group of inOrder) {
      // A line of Claude's index only stands for its topic file.
      const located = group.find(([, entry]) => entry.wholeFile) ?? group[0]!;
      const [, entry] = located;
      if (isLocalFile(entry.file) && !destination.local) await refuseSecrets('The entry', entry.text);
      const indexed = group.find((other) => other !== located)?.[1].text;
      planted.push(
        await plant(draft, destination, { located, indexed, isCommitted: await isCommitted(draft, located) }),
      );
      if (!destination.local && !isLocalFile(entry.file))
        links.push({ from: entry.id, to: planted.at(-1)!.id, same: true });
    }
    await uproot(draft, inOrder.flat());
    const summary = summaryOf(chosen.length, destination);
    const subjects = inOrder.flat().flatMap(([, { id, file }]) => (isLocalFile(file) ? [] : `entry:${id}`));
    await draft.record({ kind: 'move', summary, subjects, entries: links });
    const { file } = planted[0]!;
    return {
      summary,
      ids: planted.map(({ id }) => id),
      scope: formatScope(destination.scope),
      file: destination.local ? locateLocalFile(draft.snapshot.memory, file) : file,
      local: destination.local,
    };
  });
}
