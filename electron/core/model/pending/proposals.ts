import fs from 'node:fs';
import path from 'node:path';
import { groupBy } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { applyChanges } from '#shared/diff/apply';
import { isGuarded, PROPOSALS } from '#shared/format/paths';
import { type Proposal, proposalSchema } from '#shared/format/proposal';
import { orElse } from '#shared/or-else';
import type { VerdictEvent } from '#shared/format/event';
import { attachedTo, remembering } from '#shared/remembering';
import { isSettled, storedAnswer } from '#core/base/cache';
import { digest } from '#core/base/digest';
import { listFolder, TEMPORARY_SUFFIX, unlessMissing } from '#core/base/disk';
import { messageLine } from '#core/storage/git/commits';
import { readWorking } from '#core/storage/git/working-files';
import { decodeText, MAX_FILE_BYTES, MAX_TEXT_BYTES } from '#core/base/decode';
import { presentFile } from '#core/storage/memory/moved-file';
import type { Memory } from '#core/storage/memory/open';
import { resolveFile } from '#core/storage/memory/paths';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readBackup } from '#core/storage/git/backups';
import { textField } from '#core/model/projects/local-ledger';
import { type Item, itemId, type Part, partOf } from './item';

/** Proposals whose text must not leave this machine before it is approved. */
export const localProposals = ({ folders }: Memory) => path.join(folders.data, 'proposals');

/** The reason that came with a decided item, from the ledger or from what only this machine has. */
export function readReason(memory: Memory, { item }: VerdictEvent): string | undefined {
  return item.keptWhy ? readBackup(memory, item.keptWhy)?.toString() : textField(item, 'why');
}

export function workingText({ folder }: Memory, file: string): string | null {
  const content = readWorking(folder, file, MAX_TEXT_BYTES);
  return content && decodeText(file, content.bytes);
}

/** The real path that a proposal may change. */
export function resolveTarget(memory: Memory, typed: string): string {
  const file = resolveFile(memory, typed);
  if (isGuarded(file)) return file;
  throw new CoppiceError(
    'bad-path',
    `${file} is a journal, which records what happened and is not curated.`,
    'Use "coppice checkpoint" to add to the journal.',
  );
}

/** For a few proposals, compiling the schema would take longer than it saves. */
function parseProposal(text: string): Proposal {
  const parsed = proposalSchema.safeParse(JSON.parse(text), { jitless: true });
  if (parsed.success) return parsed.data;
  throw new Error(`"${parsed.error.issues[0]!.path.join('.')}" is missing or wrong.`);
}

/** Tries the changes on the files as they are now. */
function rehearse(snapshot: Snapshot, { changes: stored }: Proposal): Pick<Item, 'changes' | 'files'> {
  const { memory } = snapshot;
  const parts: Part[] = [];
  const files = [...groupBy(stored.entries(), ([, change]) => change.file)].map(([typed, own]) => {
    const file = presentFile(
      snapshot,
      resolveTarget(memory, typed),
      own.map(([, change]) => change),
    );
    const before = workingText(memory, file);
    const changes = own.map(([, change]) => ({ ...change, file }));
    const { text, outcomes } = applyChanges(file, before, changes);
    own.forEach(
      ([index], step) => (parts[index] = { ...partOf(changes[step]!, outcomes[step]!, before === null), n: index + 1 }),
    );
    return { file, before, after: text };
  });
  return { changes: parts, files };
}

/** By the proposal's text. */
const rehearsals = attachedTo((snapshot: Snapshot) =>
  remembering((text: string) => rehearse(snapshot, parseProposal(text))),
);

const subjectOf = (name: string) => `proposal:${name.endsWith('.json') ? name.slice(0, -'.json'.length) : name}`;

/** `name` is the file's, and `read` gives its text. One that cannot be read or applied comes back as broken. */
export function proposalItem(
  snapshot: Snapshot,
  name: string,
  local: boolean,
  read: () => string,
  modified: () => Date,
): Item {
  const common = {
    kind: 'proposal',
    subject: subjectOf(name),
    local: local || undefined,
    record: local ? undefined : `${PROPOSALS}/${name}`,
  } as const;
  try {
    const text = read().trim();
    const { at, why, title, agent, project, machine, source, rewrites } = parseProposal(text);
    const claims = { agent, project, source, machine: machine.name };
    return {
      ...common,
      id: itemId(name, text),
      at,
      why,
      title: messageLine(title ?? why, 80),
      claims,
      source,
      rewrites,
      ...rehearsals(snapshot)(text),
    };
  } catch (error) {
    const broken = `${common.record ?? name} cannot be used: ${(error as Error).message}`;
    return {
      ...common,
      id: itemId(name),
      at: modified().toISOString(),
      title: 'A proposal that cannot be read',
      why: '',
      claims: {},
      changes: [],
      files: [],
      broken,
    };
  }
}

/** The files of the proposals that no verdict names, oldest first. */
export function pendingProposalFiles({ memory, ledger }: Pick<Snapshot, 'memory' | 'ledger'>) {
  const isPending = (name: string) =>
    !ledger.hasVerdict(subjectOf(name)) && !name.startsWith('.') && !name.endsWith(TEMPORARY_SUFFIX);
  const folders = [path.join(memory.folder, PROPOSALS), localProposals(memory)];
  const list = () =>
    folders.flatMap((folder, index) =>
      listFolder(folder)
        .filter(isPending)
        .map((name) => ({ folder, name, local: index === 1 })),
    );
  // Decided proposals stay in their folder, so after some years it holds thousands.
  const times = folders.map((folder) => unlessMissing(() => fs.statSync(folder).ctimeMs) ?? 0);
  const key = [...times, ledger.keyOf(({ kind }) => kind === 'verdict')].join();
  return times.every((time) => isSettled(time)) ? storedAnswer(memory, 'pending-proposals', key, list) : list();
}

const readProposal = (folder: string, name: string) =>
  readWorking(folder, name, MAX_FILE_BYTES)?.bytes.toString() ?? '';

/** Changes with anything that `pendingProposals` gives, and tries none of them on its files. */
export function readPendingKey(snapshot: Snapshot): string {
  const texts = pendingProposalFiles(snapshot).map(({ folder, name }) => [
    folder,
    name,
    orElse(null, () => readProposal(folder, name)),
  ]);
  return texts.length > 0 ? digest(JSON.stringify([snapshot.key, texts])) : '';
}

/** With an id, just the proposal that has it, which spares trying all the others on their files. */
export function pendingProposals(snapshot: Snapshot, id?: string): Item[] {
  return pendingProposalFiles(snapshot)
    .filter(
      ({ folder, name }) =>
        id === undefined ||
        itemId(
          name,
          orElse('', () => readProposal(folder, name).trim()),
        ) === id,
    )
    .map(({ folder, name, local }) => {
      const modified = () => fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false })?.mtime ?? new Date(0);
      return proposalItem(snapshot, name, local, () => readProposal(folder, name), modified);
    });
}
