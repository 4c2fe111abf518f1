import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Draft, DraftSubject } from '#shared/contract/files';
import type { LedgerEvent } from '#shared/format/event';
import type { Context } from '#core/base/context';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import { foldersOfMemory } from '#core/base/machine';

interface StoredDraft extends Draft {
  readonly file?: string;
}

const draftsFolder = (context: Context) =>
  path.join(foldersOfMemory(context.environment, context.folder()).data, 'drafts');

function pathOf(context: Context, { kind, name }: DraftSubject): string {
  return path.join(
    draftsFolder(context),
    `${kind}-${createHash('sha256').update(name).digest('hex').slice(0, 32)}.json`,
  );
}

export function readDraft(context: Context, subject: DraftSubject): Draft | null {
  const { base, text } = readJson<Partial<StoredDraft>>(pathOf(context, subject)) ?? {};
  return typeof base === 'string' && typeof text === 'string' ? { base, text } : null;
}

export function keepDraft(context: Context, subject: DraftSubject, draft: Draft | null): void {
  const target = pathOf(context, subject);
  const existed = fs.existsSync(target);
  if (!draft || draft.text === draft.base) fs.rmSync(target, { force: true });
  else {
    const stored: StoredDraft = { file: subject.kind === 'file' ? subject.name : undefined, ...draft };
    // Nothing has scanned this text for secrets yet.
    writeJson(target, stored, { mode: 0o600 });
  }
  // The list of files marks those that have a draft.
  if (subject.kind === 'file' && existed !== fs.existsSync(target)) context.emit({ name: 'changed', data: {} });
}

export function moveDraft(context: Context, from: string, to: string): void {
  const unsaved = readDraft(context, { kind: 'file', name: from });
  if (unsaved) keepDraft(context, { kind: 'file', name: to }, unsaved);
  keepDraft(context, { kind: 'file', name: from }, null);
}

/** Takes drafts along with the files that an event moved: those whose content left one path and came to another. */
export function followMoves(context: Context, { files = [], working = [] }: LedgerEvent): void {
  for (const steps of [files, working])
    for (const gone of steps.filter(({ after }) => after === null)) {
      const come = steps.find(({ before, after }) => before === null && after === gone.before);
      if (come) moveDraft(context, gone.file, come.file);
    }
}

export function filesWithDrafts(context: Context): Set<string> {
  const folder = draftsFolder(context);
  const names = listFolder(folder).filter((name) => name.startsWith('file-'));
  const files = names.map((name) => readJson<StoredDraft>(path.join(folder, name))?.file);
  return new Set(files.filter((file) => typeof file === 'string'));
}
