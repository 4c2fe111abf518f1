import { applyAll } from '#shared/diff/apply';
import { removal, replacement } from '#shared/diff/entry-changes';
import { CoppiceError } from '#shared/errors';
import { applySplices } from '#shared/health/project-references/repair';
import type { Context } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { describeEntries } from '#core/model/compost/summary';
import { type Bed, findProjectEntry, findProjectFile, parseProjectFile, type ProjectFile } from './bed';
import { loadEvidence } from './evidence';
import { loadDeadReferences } from './flags';
import { keepStep, writeStep } from './steps';

interface Target {
  readonly bed: Bed;
  readonly file: ProjectFile;
}

/** `what` opens the summary, and the file's name ends it. */
export function rewriteFile(context: Context, { bed, file }: Target, what: string, after: string) {
  const summary = `${what} ${file.inProject} of ${bed.site.name}`;
  return writeStep(context, summary, { onDisk: file.onDisk, before: file.text, after });
}

const idAt = (file: ProjectFile, text: string, line: number) =>
  parseProjectFile(file, text).entries.find((entry) => entry.line === line)?.id ?? null;

export async function saveFile(context: Context, address: string, base: string | null, text: string) {
  const target = await findProjectFile(context, address);
  if (target.file.text === base) return rewriteFile(context, target, 'Edit', text);
  throw new CoppiceError(
    'changed',
    `${address} has changed since it was opened, so nothing was saved.`,
    'Save again to merge the two.',
  );
}

export async function editEntry(context: Context, id: string, text: string) {
  const target = await findProjectEntry(context, id);
  const { file, entry } = target;
  const after = applyAll(file.inProject, file.text, replacement(file.inProject, file, entry, text)) ?? '';
  return { ...(await rewriteFile(context, target, 'Edit an entry in', after)), id: idAt(file, after, entry.line) };
}

export async function removeEntry(context: Context, id: string) {
  const target = await findProjectEntry(context, id);
  const { file, entry } = target;
  const after = applyAll(file.inProject, file.text, removal(file.inProject, file, entry)) ?? '';
  return { ...(await rewriteFile(context, target, 'Remove an entry from', after)), id: null };
}

export async function repairEntry(context: Context, id: string, reference?: string) {
  const target = await findProjectEntry(context, id);
  const { bed, file, entry } = target;
  const dead = await loadDeadReferences(await loadEvidence((await readSnapshot(context)).memory, bed), file);
  const own = dead.filter((each) => file.entries[each.entry] === entry && (reference ?? each.written) === each.written);
  const mendable = own.filter(({ repair }) => repair);
  if (mendable.length === 0)
    throw own.length > 0
      ? new CoppiceError(
          'no-change',
          `Coppice does not know what to write in place of ${own[0]!.written}.`,
          'Edit the entry yourself.',
        )
      : new CoppiceError(
          'no-change',
          `That entry has no dead reference${reference ? ` written as ${reference}` : ''}.`,
        );
  const after = applySplices(
    file.text,
    mendable.flatMap(({ repair }) => repair!.splices),
  );
  const what = `Repair ${mendable.length === 1 ? mendable[0]!.written : `${mendable.length} references`} in`;
  return { ...(await rewriteFile(context, target, what, after)), id: idAt(file, after, entry.line) };
}

export async function keepEntries(context: Context, ids: readonly string[]) {
  const entries = [];
  for (const id of ids) entries.push((await findProjectEntry(context, id)).entry);
  return keepStep(
    context,
    `Keep ${describeEntries(entries)}`,
    entries.map(({ id }) => id),
  );
}
