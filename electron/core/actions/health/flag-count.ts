import { storedIndex } from '#core/base/cache';
import { digest } from '#core/base/digest';
import { readProjects } from '#core/model/projects/registry';
import { readSessionsStamp } from '#core/model/sessions/consent';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { readOpinions } from './opinions';

/** The date and a project's files change with no change to the memory, so flags are worked out again after this long. */
const FRESH_MS = 60_000;

/** The flags and their count both hold for as long as this stays the same. */
export function readFlagsKey({ memory, head, filesKey, ledgerKey }: Snapshot): string {
  const { environment, folder } = memory;
  const period = Math.floor(environment.now().getTime() / FRESH_MS);
  const sessions = readSessionsStamp({ environment, folder: () => folder });
  return digest(
    JSON.stringify([
      head,
      filesKey,
      ledgerKey,
      period,
      sessions,
      readProjects(environment, folder),
      readOpinions(memory),
    ]),
  );
}

export const storedCount = ({ memory }: Snapshot) => storedIndex<{ key: string; count: number }>(memory, 'flag-count');
