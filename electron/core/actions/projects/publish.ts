import fs from 'node:fs';
import path from 'node:path';
import type { LedgerEvent } from '#shared/format/event';
import { findProject, type Project } from '#shared/journal/project';
import { createExclusively } from '#core/base/disk';
import { textField } from '#core/model/projects/local-ledger';
import type { JournalContext } from '#core/model/records/open';
import { localRoot, pathOn } from '#core/model/projects/places';
import { eventPath } from '#core/storage/ledger/append';

/** The files of a project's journal that only this machine has, relative to the local journal. */
export function localFilesOf({ journal, local }: JournalContext, project: Project): string[] {
  const isOwn = (event: LedgerEvent | undefined) => findProject([project], textField(event, 'project') ?? '');
  const events = local.events.filter((event) => isOwn(event) ?? isOwn(local.byId.get(textField(event, 'run') ?? '')));
  const records = journal.records.filter((record) => record.place === 'machine' && record.project === project.slug);
  return [...records.map(({ crystal }) => crystal.path), ...events.map(eventPath)];
}

/** Copies before it removes, so that a crash leaves a file in both places and never in neither. */
export function moveIntoMemory({ context }: JournalContext, files: readonly string[]): void {
  for (const file of files) {
    const local = path.join(localRoot(context.environment, context.folder()), file);
    const [bytes, target] = [fs.readFileSync(local), pathOn({ root: context.folder(), place: 'memory' }, file)];
    if (createExclusively(target, bytes) || fs.readFileSync(target).equals(bytes)) fs.rmSync(local);
  }
}
