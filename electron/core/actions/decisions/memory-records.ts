import { groupBy } from '#shared/collections';
import type { Reading } from '#shared/decisions/decision';
import { orderOfRecords, readDecisions } from '#shared/decisions/read';
import { decisionDialect } from '#shared/markdown/decision-files/recognise';
import { folderOf, skillOf } from '#shared/markdown/file-kinds';
import { projectOfFile } from '#shared/journal/project';
import { readWorking } from '#core/storage/git/working-files';
import { originReader } from '#core/storage/history/origins';
import type { Waiter } from '#core/storage/history/update';
import { readByFile } from '#core/storage/memory/by-file';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { type Found, place } from './found';

/** A date in figures with the year last, which may be read two ways. */
const EITHER_WAY = /\b(?:0?[1-9]|1[0-2])[/-](?:0?[1-9]|1[0-2])[/-]\d{4}\b/;

const lacksDates = ({ date, status }: Reading) => !date || status === 'retired' || status === 'superseded';

/** The decisions in the memory's records and logs. The history is read only where a record's own dates fall short. */
export async function memoryRecords(waiter: Waiter, snapshot: Snapshot): Promise<Found[]> {
  const { memory } = snapshot;
  // A skill's records are examples, or its author's own.
  const paths = snapshot.gardenPaths.filter((path) => !skillOf(path));
  const stored = readByFile(snapshot, 'decisions', paths, (path) => {
    if (snapshot.files.get(path)!.fault) return [];
    const text = readWorking(memory.folder, path)?.bytes.toString() ?? '';
    const readable = decisionDialect(path, text) && snapshot.parse(path);
    return readable ? readDecisions(path, text) : [];
  });
  const files = new Map(stored);
  const byFolder = groupBy(
    [...files].filter(([, readings]) => readings.length > 0),
    ([path]) => folderOf(path),
  );
  const isUnsure = (reading: Reading) => lacksDates(reading) || EITHER_WAY.test(reading.text);
  const needsHistory = [...files.values()].some((readings) => readings.some(isUnsure));
  const originOf = needsHistory ? await originReader(waiter, snapshot) : null;
  const originIn = (file: string, { text, line, anchor }: Reading) =>
    originOf!({ file, text, line, wholeFile: anchor === null || undefined });

  return [...byFolder.values()].flatMap((siblings) => {
    const order = needsHistory
      ? orderOfRecords(siblings.flatMap(([, readings]) => readings.map(({ text }) => text)))
      : null;
    return siblings.flatMap(([path, readings]) => {
      const doubtful = readings.find(({ text }) => EITHER_WAY.test(text));
      const hints = doubtful && { order, firstCommitted: originIn(path, doubtful).createdAt };
      return (hints ? readDecisions(path, snapshot.parse(path)?.text ?? '', hints) : readings).map((reading) => {
        const origin = lacksDates(reading) ? originIn(path, reading) : undefined;
        const project = reading.project ?? projectOfFile(path);
        const facts = { project, createdAt: origin?.createdAt, changedAt: origin?.updatedAt };
        return place(reading, { root: memory.folder, place: 'memory' }, path, facts);
      });
    });
  });
}
