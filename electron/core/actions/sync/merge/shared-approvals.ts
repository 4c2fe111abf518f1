import { applyChanges } from '#shared/diff/apply';
import type { Change } from '#shared/diff/change';
import { diffText } from '#shared/diff/diff';
import { reopening } from '#shared/diff/place';
import type { BlockStep, FileStep, LedgerEvent } from '#shared/format/event';
import type { ObjectStore } from '#core/storage/git/objects';
import { itemAt, MODE, type TreeItem } from '#core/storage/git/trees';
import { ledgerOf } from '#core/storage/ledger/ledger';
import { stepOf } from '#core/storage/memory/steps';
import { findRenames } from './renames';
import { type Differences, textOf } from './versions';

/** The file is no part of it, since it may have had another name on each side. */
const keyOf = ({ before, after }: BlockStep) => `${before}\0${after}`;

interface Approval {
  readonly step: BlockStep;
  /** What the commit that approved it did to the file. */
  readonly commit: FileStep | undefined;
}

function approvedIn(events: readonly LedgerEvent[]): Map<string, Approval> {
  const verdicts = ledgerOf(events)
    .activeEvents('verdict')
    .filter(({ item }) => item.kind === 'proposal');
  return new Map(
    verdicts.flatMap(({ subjects, verdicts: steps, files }) =>
      steps
        .filter(({ accepted }) => accepted)
        .map((step) => {
          const commit = files?.find(({ file }) => file === step.file);
          return [`${subjects}\0${step.n}\0${keyOf(step)}`, { step, commit }] as const;
        }),
    ),
  );
}

/** Null where git no longer holds it, as after a rebase. */
async function versionWithId(objects: ObjectStore, id: string | null | undefined): Promise<TreeItem | null> {
  return id && (await objects.find(id)) ? { id, mode: MODE.file } : null;
}

/** The name that the approval's file has in the base. */
async function nameInBase(objects: ObjectStore, base: string | null, side: Differences, { step, commit }: Approval) {
  const then = await versionWithId(objects, commit?.before);
  if (!then || (await itemAt(objects, base, step.file))) return step.file;
  const gone = [...side].filter(([, { after }]) => !after);
  const moved = new Map([...gone, [step.file, { path: step.file, before: null, after: then }]]);
  return [...(await findRenames(objects, moved, moved)).keys()][0];
}

/** The change as it was made, whatever has become of its text since. */
async function changeMade(objects: ObjectStore, file: string, { step, commit }: Approval): Promise<Change | undefined> {
  const before = await textOf(objects, await versionWithId(objects, commit?.before));
  const after = await textOf(objects, await versionWithId(objects, commit?.after));
  return diffText(file, before, after).find((change) => keyOf(stepOf(change)) === keyOf(step));
}

/**
 * What both sides approved from one proposal is common history, though no common commit holds it. This gives the
 * edits that put it into the base, so that a later edit or prune on one side is not undone by the other's approval.
 */
export async function sharedApprovals(
  objects: ObjectStore,
  base: string | null,
  sides: readonly Differences[],
  events: readonly (readonly LedgerEvent[])[],
) {
  const edits = new Map<string, TreeItem>();
  const approved = events.map(approvedIn);
  for (const key of [...approved[0]!.keys()].filter((own) => approved[1]!.has(own))) {
    const ways: Change[] = [];
    for (const [index, side] of sides.entries()) {
      const approval = approved[index]!.get(key)!;
      const file = await nameInBase(objects, base, side, approval);
      const change = file && (await changeMade(objects, file, approval));
      if (change) ways.push(change);
    }
    // A side that had renamed the heading knows the place less well, so a heading is added only as a last resort.
    for (const change of [...ways, ...ways.map(reopening)]) {
      const item = edits.get(change.file) ?? (await itemAt(objects, base, change.file));
      const { text, outcomes } = applyChanges(change.file, await textOf(objects, item), [change]);
      if (text === null || outcomes[0]!.state === 'outdated') continue;
      edits.set(change.file, { mode: item?.mode ?? MODE.file, id: await objects.write('blob', Buffer.from(text)) });
      break;
    }
  }
  return edits;
}
