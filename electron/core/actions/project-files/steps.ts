import fs from 'node:fs';
import path from 'node:path';
import type { Done } from '#shared/contract/memory';
import { CoppiceError } from '#shared/errors';
import type { Context } from '#core/base/context';
import { listFolder, readBytes, readJson, writeAtomically, writeJson } from '#core/base/disk';
import { foldersOfMemory } from '#core/base/machine';
import { withLock } from '#core/storage/git/locks';
import { MODE } from '#core/storage/git/trees';
import { uniqueName } from '#core/storage/ledger/append';
import { carryChange, changedSince } from '#core/storage/memory/carry';

/** Something done to a project's own files. It is kept on this machine, since nothing of them may enter the memory. */
interface Step {
  readonly summary: string;
  readonly at: string;
  readonly edit?: { readonly onDisk: string; readonly before: string; readonly after: string };
  /** The entries whose flags it dismissed. */
  readonly kept?: readonly string[];
  readonly undone?: true;
}

const STEP = /^project-\w+-\w+-(edit|keep)$/;
export const isProjectStep = (id: string) => STEP.test(id);

const stepsFolder = (context: Context) =>
  path.join(foldersOfMemory(context.environment, context.folder()).data, 'project-steps');
const fileOfStep = (context: Context, id: string) => path.join(stepsFolder(context), `${id}.json`);
const readStep = (context: Context, id: string) => readJson<Step>(fileOfStep(context, id));
const listSteps = (context: Context) =>
  listFolder(stepsFolder(context))
    .map((name) => path.basename(name, '.json'))
    .filter(isProjectStep);
const alone = <Value>(context: Context, work: () => Value) =>
  withLock(path.join(stepsFolder(context), 'writing.lock'), async () => work());

function record(context: Context, fields: Omit<Step, 'at'>): Done {
  const at = context.environment.now();
  const event = `project-${uniqueName(at)}-${fields.edit ? 'edit' : 'keep'}`;
  writeJson(fileOfStep(context, event), { ...fields, at: at.toISOString() }, { mode: 0o600 });
  return { event, commit: '', summary: fields.summary };
}

function overwrite(onDisk: string, content: string | Buffer): void {
  // Replacing a file asks only for the folder's permission, so the file's own is asked for first.
  fs.accessSync(onDisk, fs.constants.W_OK);
  writeAtomically(onDisk, content, { mode: fs.statSync(onDisk).mode & 0o777 });
}

/** Changes a working file, if it still holds `before`. That text is saved first. */
export function writeStep(context: Context, summary: string, edit: NonNullable<Step['edit']>): Promise<Done> {
  const { onDisk, before, after } = edit;
  const name = path.basename(onDisk);
  return alone(context, () => {
    if (readBytes(onDisk)?.toString() !== before) throw changedSince(name);
    if (before === after) throw new CoppiceError('no-change', `${name} already has this text.`);
    const done = record(context, { summary, edit });
    try {
      overwrite(onDisk, after);
    } catch (error) {
      fs.rmSync(fileOfStep(context, done.event));
      throw error;
    }
    return done;
  });
}

export const keepStep = (context: Context, summary: string, kept: readonly string[]) =>
  record(context, { summary, kept });

export function readKept(context: Context): Set<string> {
  const steps = listSteps(context)
    .filter((id) => id.endsWith('-keep'))
    .map((id) => readStep(context, id));
  return new Set(steps.flatMap((step) => (step?.undone ? [] : (step?.kept ?? []))));
}

/** The latest that still stands. */
export function readLastStep(context: Context): { readonly id: string; readonly at: string } | undefined {
  for (const id of listSteps(context).reverse()) {
    const step = readStep(context, id);
    if (step && !step.undone) return { id, at: step.at };
  }
  return undefined;
}

const contentOf = (text: string | Buffer) => ({ bytes: Buffer.from(text), mode: MODE.file });

/** Keeps what has been changed in the file since, and refuses if that collides. */
export function undoStep(context: Context, id: string): Promise<Done> {
  return alone(context, () => {
    const step = readStep(context, id);
    if (!step) throw new CoppiceError('not-found', `This machine has no record of ${id}.`);
    if (step.undone) throw new CoppiceError('no-change', 'That has been undone already.');
    if (step.edit) {
      const { onDisk, before, after } = step.edit;
      const now = readBytes(onDisk);
      // A file that is gone, as with its whole project, has nothing to take back and must not block earlier steps.
      if (now)
        overwrite(
          onDisk,
          carryChange(path.basename(onDisk), contentOf(now), contentOf(after), contentOf(before))!.bytes,
        );
    }
    writeJson(fileOfStep(context, id), { ...step, undone: true }, { mode: 0o600 });
    return { event: id, commit: '', summary: `Undo "${step.summary}"` };
  });
}
