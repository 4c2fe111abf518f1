import { isUnder, isWriteOnce, LEDGER } from '#shared/format/paths';
import { isMarkdown } from '#shared/markdown/file-kinds';
import type { ListedCommit } from '#core/storage/git/commit-stream';
import type { GitRequirements } from '#core/storage/git/requirements';
import { makeCommit } from '#core/storage/git/make-commit';
import type { Repository } from '#core/storage/git/repository';
import { isRegular, itemAt, type TreeItem, updateTree } from '#core/storage/git/trees';
import { hashText } from '#core/storage/memory/entry-id';
import { parseLive } from '#core/storage/memory/snapshot';
import { changeTexts } from './texts';

const PLACEHOLDER = '[secret removed]';
const HASH = /\b(?:[0-9a-f]{64}|[0-9a-f]{40})\b/g;

/** A subject line or a summary may hold the start of a secret, cut off with an ellipsis. */
const SHORTEST_PART = 6;

function redactor(secrets: readonly string[]): (text: string) => string {
  const longestFirst = [...secrets].sort((one, other) => other.length - one.length);
  const without = (text: string, secret: string) => {
    let left = text.replaceAll(secret, PLACEHOLDER);
    const flat = secret.replace(/\s+/g, ' ').slice(0, 400);
    for (let length = flat.length; length >= SHORTEST_PART && left.includes('…'); length--) {
      left = left.replaceAll(`${flat.slice(0, length)}…`, PLACEHOLDER);
    }
    return left;
  };
  return (text) => longestFirst.reduce(without, text);
}

/** The ledger knows text by these hashes. With the new ones in their place, verdicts and pins still hold. */
function renamedHashes(
  file: string,
  before: string,
  after: string,
  redact: (text: string) => string,
): [string, string][] {
  const pairs: [string, string][] = [[hashText(before), hashText(after)]];
  if (!isMarkdown(file)) return pairs;
  const [old, fresh] = [parseLive(file, before), parseLive(file, after)];
  for (const { text } of old.blocks) pairs.push([hashText(text), hashText(redact(text))]);
  if (old.entries.length === fresh.entries.length)
    old.entries.forEach(({ id }, index) => pairs.push([id, fresh.entries[index]!.id]));
  return pairs;
}

/** Writes the commits again, parents first, with a placeholder for each secret. Gives each old id's new one. */
export async function rebuildWithout(
  repository: Repository,
  requirements: GitRequirements,
  commits: readonly ListedCommit[],
  secrets: readonly string[],
): Promise<Map<string, string>> {
  const { objects, prefix } = repository;
  const redact = redactor(secrets);
  const hashes = new Map<string, string>();
  const rename = (text: string) => text.replace(HASH, (hash) => hashes.get(hash) ?? hash);
  const rebuilt = new Map<string, string>();
  const blobs = new Map<string, string>();
  const touched = new Set<string>();

  async function clean(file: string, { id }: TreeItem): Promise<void> {
    const bytes = await objects.read(id);
    const cleaned = changeTexts(file, bytes, (text) => {
      const after = redact(text);
      // A rejected proposal's text is in no file, and its hash is in the verdict all the same.
      if (after !== text) for (const pair of renamedHashes(file, text, after, redact)) hashes.set(...pair);
      return isWriteOnce(file) ? rename(after) : after;
    });
    if (cleaned === bytes) return;
    if (!blobs.has(id)) blobs.set(id, await objects.write('blob', cleaned));
    hashes.set(id, blobs.get(id)!);
    touched.add(file);
  }

  for (const commit of commits) {
    const written = commit.files.filter(({ after }) => after && isRegular(after));
    const rank = (file: string) => (isUnder(file, LEDGER) ? 1 : 0);
    for (const { path, after } of written.sort((one, other) => rank(one.path) - rank(other.path)))
      await clean(path, after!);
    const updates: [string, TreeItem][] = [];
    for (const file of touched) {
      const item = await itemAt(objects, commit.tree, prefix + file);
      if (item && blobs.has(item.id)) updates.push([prefix + file, { ...item, id: blobs.get(item.id)! }]);
    }
    const [parents, message] = [commit.parents.map(rename), redact(commit.message)];
    if (updates.length === 0 && message === commit.message && parents.join() === commit.parents.join()) continue;
    const tree = await updateTree(objects, commit.tree, updates);
    rebuilt.set(
      commit.id,
      await makeCommit(repository, { ...requirements, hooks: [] }, { tree, parents, message, author: commit.author }),
    );
    hashes.set(commit.id, rebuilt.get(commit.id)!);
  }
  return rebuilt;
}
