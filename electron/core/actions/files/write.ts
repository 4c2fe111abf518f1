import { CoppiceError, hasCode } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import type { Input } from '#shared/contract/methods';
import { mergeText } from '#shared/diff/merge';
import { isOwnFile } from '#shared/format/paths';
import type { Retired } from '#shared/format/event';
import { findSecrets } from '#shared/safety/secrets';
import { isCrystalPath } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import type { Content } from '#core/storage/git/working-files';
import { carryChange } from '#core/storage/memory/carry';
import { type Draft, isSameContent, textIn, type Versions } from '#core/storage/memory/draft';
import { refuseUnportable, resolveFile } from '#core/storage/memory/paths';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { writeMemory } from '#core/storage/memory/write';
import { retiredFile, retireLosers } from '#core/model/compost/retire';
import { moveDraft } from './drafts';
import { contentAt } from './versions';

interface Planned {
  readonly summary: string;
  readonly retired?: readonly Retired[];
}

/** Runs a plan as one commit with one event. */
function change(context: Context, plan: (draft: Draft) => Promise<Planned>): Promise<Done> {
  return writeMemory(context, async (draft) => {
    const { summary, retired } = await plan(draft);
    await draft.record({ kind: 'file', summary, retired: retired?.length ? retired : undefined });
    return { summary };
  });
}

function writable({ snapshot }: Draft, typed: string): string {
  const file = resolveFile(snapshot.memory, typed);
  if (!isCrystalPath(file)) return file;
  throw new CoppiceError('read-only', `${file} is among the checkpoints, which are written once and never changed.`);
}

/** The file itself, even if it is a link: renaming or removing one must not touch what it leads to. */
async function existing(draft: Draft, typed: string): Promise<string> {
  const listed = draft.snapshot.files.has(typed) && !isOwnFile(typed) && !isCrystalPath(typed);
  const file = listed ? typed : writable(draft, typed);
  if ((await draft.contents(file)).working) return file;
  throw new CoppiceError('not-found', `There is no file called ${file}.`);
}

/** A secret that was there already must not stop the person from editing the rest. */
async function refuseNewSecrets(file: string, before: string | null, after: string | null): Promise<void> {
  if (!after) return;
  const found = await findSecrets(after);
  if (found.some(({ start, end }) => !before?.includes(after.slice(start, end)))) await refuseSecrets(file, after);
}

export function saveFile(
  context: Context,
  { file: typed, base, text, overruled = [] }: Input<'files.save'>,
): Promise<Done> {
  return change(context, async (draft) => {
    const file = writable(draft, typed);
    refuseUnportable(draft.snapshot.memory, file);
    if (base === null && (await draft.contents(file)).working) {
      throw new CoppiceError('already-exists', `There is already a file called ${file}.`);
    }
    const { committed, working } = await draft.read(file);
    if (working !== base) {
      throw new CoppiceError(
        'changed',
        `${file} has changed since it was opened, so nothing was saved.`,
        'Save again to merge the two.',
      );
    }
    const steps = overruled.map((before) => ({ file, before, after: text }));
    const retired = await retireLosers(draft, steps, { how: 'rejected', why: 'The other side was chosen on saving.' });
    if (text === base && !overruled.length) throw new CoppiceError('no-change', `${file} already has this text.`);
    // What differs between the commit and the disk is an edit that waits for review, so the commit gets only the
    // person's own changes. Those that build on that edit collide here, and wait with it.
    const merged = working === null ? { text, collisions: [] } : mergeText(file, working, committed, text);
    await refuseNewSecrets(file, working, text);
    await refuseNewSecrets(file, committed, merged.text);
    await draft.set(file, { committed: merged.text, working: text });
    const summary = `${working === null ? 'Create' : 'Edit'} ${file}`;
    const waits = merged.collisions.length > 0 ? ', along with an edit that still waits for review' : '';
    return { summary: summary + waits, retired };
  });
}

export async function renameFile(context: Context, typed: string, typedTarget: string): Promise<Done> {
  let target = typedTarget;
  const done = await change(context, async (draft) => {
    const file = await existing(draft, typed);
    target = writable(draft, typedTarget);
    refuseUnportable(draft.snapshot.memory, target, file);
    await draft.rename(file, target);
    return { summary: `Rename ${file} to ${target}` };
  });
  moveDraft(context, typed, target);
  return done;
}

export function removeFile(context: Context, typed: string): Promise<Done> {
  return change(context, async (draft) => {
    const file = await existing(draft, typed);
    const { committed, working } = await draft.contents(file);
    const text = textIn(working);
    const retired = text?.trim() ? [await retiredFile(draft, file, text)] : [];
    await draft.write(file, null);
    const caution = isSameContent(committed, working) ? '' : '; what was never committed is kept on this machine only';
    return { summary: `Remove ${file}${caution}`, retired };
  });
}

/** The version, with the edit that waits in the file made in it too, so that this stays in the queue. */
function withPendingEdit(file: string, version: Content, { committed, working }: Versions<Content>): Content | null {
  // Restoring a file that was deleted is meant to bring it back.
  if (!working) return version;
  try {
    return carryChange(file, working, committed, version);
  } catch (error) {
    if (!hasCode(error, 'changed')) throw error;
    throw new CoppiceError(
      'local-changes',
      `An edit of ${file} waits for review, and collides with that version, so nothing was done.`,
      'Approve or reject the edit first.',
    );
  }
}

export function restoreFile(context: Context, typed: string, commit: string, from: string): Promise<Done> {
  return change(context, async (draft) => {
    const file = writable(draft, typed);
    const content = await contentAt(draft.snapshot, commit, from);
    if (!content) throw new CoppiceError('not-found', `Commit ${commit.slice(0, 7)} has no file called ${from}.`);
    const present = await draft.contents(file);
    const working = withPendingEdit(file, content, present);
    const waits = !isSameContent(working, content);
    if (isSameContent(present.committed, content) && isSameContent(present.working, working))
      throw new CoppiceError(
        'no-change',
        `${file} already has this text${waits ? ', but for an edit that waits for review' : ''}.`,
      );
    await draft.set(file, { committed: content, working });
    return {
      summary: `Restore ${file} as it was in ${commit.slice(0, 7)}${waits ? '; an edit still waits for review' : ''}`,
    };
  });
}
