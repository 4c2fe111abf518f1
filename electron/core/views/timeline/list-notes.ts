import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { readDailyNote } from '#shared/journal/daily-note';
import { noonOf } from '#shared/journal/days';
import { excerpt } from '#shared/journal/excerpt';
import { isDailyNote } from '#shared/markdown/file-kinds';
import { projectOfFile } from '#shared/journal/project';
import { MODE } from '#core/storage/git/trees';
import { readWorking } from '#core/storage/git/working-files';
import { textFault } from '#core/base/decode';
import type { Memory } from '#core/storage/memory/open';
import { filedUnder } from '#core/model/records/open';
import { factsOf, type Listed, type Lister } from './listed';

function textOf(memory: Memory, file: string): string {
  const bytes = readWorking(memory.folder, file)?.bytes ?? Buffer.alloc(0);
  const fault = textFault(bytes);
  return fault ? `This note ${fault}, so it cannot be shown.` : new TextDecoder().decode(bytes);
}

export const listNotes: Lister = (loaded) => {
  const { memory, files } = loaded.snapshot;
  const slugFor = filedUnder(loaded);
  return [...files.values()].flatMap(({ path: source, mode }): Listed[] => {
    const note = isDailyNote(source) && mode !== MODE.link && readDailyNote(source, textOf(memory, source));
    if (!note) return [];
    const item = {
      id: source,
      kind: 'note',
      at: noonOf(note.date),
      allDay: true,
      title: excerpt(note.title, 120),
      source,
      status: null,
      project: slugFor(projectOfFile(source)),
      agent: null,
      machine: null,
    } as const;
    return [
      {
        item,
        read: () => ({
          facts: factsOf({ 'Open tasks': note.openTasks || null }),
          text: maskSecretShapes(textOf(memory, source)),
        }),
      },
    ];
  });
};
