import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import { mergeText } from '#shared/diff/merge';
import { isOwnFile } from '#shared/format/paths';
import { findSecrets } from '#shared/safety/secrets';
import { isCrystalPath } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import type { Draft } from '#core/storage/memory/draft';
import { resolveFile } from '#core/storage/memory/paths';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { writeMemory } from '#core/storage/memory/write';
import { keepDraft, readDraft } from './drafts';
import { contentAt } from './versions';

/** Runs a plan that gives its own summary, as one commit with one event. */
function change(context: Context, plan: (draft: Draft) => Promise<string>): Promise<Done> {
  return writeMemory(context, async (draft) => {
    const summary = await plan(draft);
    await draft.record({ kind: 'file', summary });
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

export function saveFile(context: Context, typed: string, base: string | null, text: string): Promise<Done> {
  return change(context, async (draft) => {
    const file = writable(draft, typed);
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
    if (text === base) throw new CoppiceError('no-change', `${file} already has this text.`);
    // What differs between the commit and the disk is an edit that waits for review, so the commit gets only the
    // person's own changes. Those that build on that edit collide here, and wait with it.
    const merged = working === null ? { text, collisions: [] } : mergeText(file, working, committed, text);
    await refuseNewSecrets(file, working, text);
    await refuseNewSecrets(file, committed, merged.text);
    await draft.set(file, { committed: merged.text, working: text });
    const summary = `${working === null ? 'Create' : 'Edit'} ${file}`;
    return merged.collisions.length > 0 ? `${summary}, along with an edit that still waits for review` : summary;
  });
}

export async function renameFile(context: Context, typed: string, typedTarget: string): Promise<Done> {
  let target = typedTarget;
  const done = await change(context, async (draft) => {
    const file = await existing(draft, typed);
    target = writable(draft, typedTarget);
    await draft.rename(file, target);
    return `Rename ${file} to ${target}`;
  });
  const unsaved = readDraft(context, { kind: 'file', name: typed });
  if (unsaved) keepDraft(context, { kind: 'file', name: target }, unsaved);
  keepDraft(context, { kind: 'file', name: typed }, null);
  return done;
}

export function removeFile(context: Context, typed: string): Promise<Done> {
  return change(context, async (draft) => {
    const file = await existing(draft, typed);
    await draft.write(file, null);
    return `Remove ${file}`;
  });
}

export function restoreFile(context: Context, typed: string, commit: string, from: string): Promise<Done> {
  return change(context, async (draft) => {
    const file = writable(draft, typed);
    const content = await contentAt(draft.snapshot, commit, from);
    if (!content) throw new CoppiceError('not-found', `Commit ${commit.slice(0, 7)} has no file called ${from}.`);
    const { committed, working } = await draft.contents(file);
    if ([committed, working].every((present) => present?.bytes.equals(content.bytes))) {
      throw new CoppiceError('no-change', `${file} already has this text.`);
    }
    await draft.set(file, { committed: content, working: content });
    return `Restore ${file} as it was in ${commit.slice(0, 7)}`;
  });
}
