import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '#shared/collections';
import { formatScope } from '#shared/contract/scope';
import { applyAll } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import { reopening } from '#shared/diff/place';
import { CoppiceError } from '#shared/errors';
import { canRescope } from '#shared/hosts/verdict-plan';
import { projectOfFile } from '#shared/journal/project';
import { indexTarget } from '#shared/markdown/link-target';
import { baseName, folderOf } from '#shared/markdown/file-kinds';
import { createExclusively } from '#core/base/disk';
import { memoryTree } from '#core/storage/git/repository';
import { itemAt } from '#core/storage/git/trees';
import type { Draft } from '#core/storage/memory/draft';
import { parseLive, type Snapshot } from '#core/storage/memory/snapshot';
import type { Item, Part } from '#core/model/pending/item';
import { localProposals } from '#core/model/pending/proposals';
import { plant } from '#core/model/scopes/plant';
import { type Destination, readScopes } from '#core/model/scopes/read-scopes';
import { acceptedChange, type Verdicts } from './apply-verdicts';
import { UNNAMED } from './record-verdict';

/** A lesson is proposed for a scope and not for a file, so one for a local project must stay out of the repository. */
function chosenScope({ source }: Item, file: string): string | undefined {
  const name = source === 'lesson' && projectOfFile(file);
  return name ? formatScope({ kind: 'project', name }) : undefined;
}

/** The accepted changes whose text goes to another scope than it was proposed for. */
async function findDestinations(draft: Draft, item: Item, verdicts: Verdicts): Promise<Map<Part, Destination>> {
  const scopeOf = ({ n, file }: Part) => verdicts.get(n)!.to ?? chosenScope(item, file);
  const asked = item.changes.filter((part) => verdicts.get(part.n)?.accept && scopeOf(part) !== undefined);
  if (asked.length === 0) return new Map();
  if (item.kind !== 'proposal')
    throw new CoppiceError(
      'usage',
      `Only a proposal can be approved to a scope. The text of this ${item.kind} is in its file already.`,
      'Approve it, and then use "coppice move".',
    );
  const scopes = await readScopes(draft.context, draft.snapshot);
  const placed = asked.map((part) => [part, scopes.destination(scopeOf(part)!)] as const);
  if (!asked.some(canRescope))
    throw new CoppiceError(
      'usage',
      'Nothing that is accepted can go to a scope. A removal, a skill or a decision has none.',
    );
  return new Map(
    placed.filter(([part, { scope, local }]) => {
      const present = scopes.of(part.file);
      return part.after !== null && (local || !present || formatScope(present) !== formatScope(scope));
    }),
  );
}

/** Takes a proposal out of the repository's folder, unless a commit has it already. It keeps its id. */
async function keepHere({ memory, head }: Snapshot, { record }: Item): Promise<string | undefined> {
  if (!record || (await itemAt(memory.objects, await memoryTree(memory, head), record))) return record;
  const file = path.join(memory.folder, record);
  createExclusively(path.join(localProposals(memory), baseName(record)), fs.readFileSync(file));
  fs.rmSync(file);
  return undefined;
}

/** Plants the entries that the changes would have added to one file, and gives the file that they went to. */
async function plantChanges(draft: Draft, item: Item, changes: readonly Change[], destination: Destination) {
  const { file } = changes[0]!;
  const { working } = await draft.read(file);
  const before = new Set(parseLive(file, working ?? '').entries.map(({ id }) => id));
  const after = parseLive(file, applyAll(file, working, changes.map(reopening)) ?? '');
  const isAsked = (text: string) => changes.some((change) => change.after === text);
  const indexed = item.changes.find((part) => isPointerTo(file, part))?.after ?? undefined;
  let planted = destination.file;
  for (const entry of after.entries.filter(({ id, text }) => !before.has(id) || isAsked(text)))
    planted = (await plant(draft, destination, { located: [after, entry], indexed, isCommitted: true })).file;
  return planted;
}

const isPointerTo = (topic: string, { file, after }: Part) =>
  folderOf(file) === folderOf(topic) && indexTarget(after ?? '') === baseName(topic);

/**
 * Writes the accepted text that has a scope of its own there. Gives the changes that are still to be made where they were
 * proposed, and the item as the ledger is to know it. A reworded entry leaves its old file.
 */
export async function rescope(draft: Draft, item: Item, verdicts: Verdicts): Promise<{ rest: Item; recorded: Item }> {
  const destinations = await findDestinations(draft, item, verdicts);
  if (destinations.size === 0) return { rest: item, recorded: item };
  // A topic file brings its own line of the index, or needs none.
  const pointers = item.changes.filter((part) => [...destinations.keys()].some(({ file }) => isPointerTo(file, part)));
  const going = [...destinations].filter(
    ([part]) => !pointers.includes(part) && (canRescope(part) || (part.kind === 'heading' && part.before === null)),
  );
  const files = new Map<Part, string>();
  for (const own of groupBy(going, ([part, { scope }]) => `${formatScope(scope)} ${part.file}`).values()) {
    const destination = own[0]![1];
    const changes = own.map(([part]) => acceptedChange(part, verdicts.get(part.n)));
    const file = await plantChanges(draft, item, changes, destination);
    await draft.apply(
      changes.flatMap((change) => (change.before === null ? [] : { ...change, after: null, source: undefined })),
    );
    for (const [part] of own) files.set(part, destination.local ? UNNAMED : file);
  }
  const isLocal = going.some(([, { local }]) => local);
  for (const part of isLocal ? pointers : []) files.set(part, UNNAMED);
  return {
    rest: { ...item, changes: item.changes.filter((part) => !files.has(part) && !pointers.includes(part)) },
    recorded: {
      ...item,
      changes: item.changes.map((part) => ({ ...part, file: files.get(part) ?? part.file })),
      ...(isLocal && { local: true, staysLocal: true, record: await keepHere(draft.snapshot, item) }),
    },
  };
}
