import fs from 'node:fs';
import { orElse } from '#shared/or-else';
import { type SessionAgent, sessionAgents } from '#shared/sessions/session';
import type { ClientFolders } from './consent';
import { readers } from './readers/index';

export interface Transcript {
  readonly agent: SessionAgent;
  readonly file: string;
  readonly changedMs: number;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

const stat = (file: string) => orElse(undefined, () => fs.statSync(file, { throwIfNoEntry: false }));

/** Looks at names, sizes and times, and opens no transcript. */
export function findTranscripts(folders: ClientFolders): Transcript[] {
  return sessionAgents.flatMap((agent) => {
    const [folder, { find, companion }] = [folders[agent], readers[agent]];
    return (folder ? find(folder) : []).flatMap((file) => {
      const [own, other] = [stat(file), companion && stat(companion(file))];
      if (!own?.isFile()) return [];
      // The time of the last change of any kind also shows that a file has been made readable.
      const stamp = `${own.size} ${own.ctimeMs}${other ? ` ${other.size} ${other.ctimeMs}` : ''}`;
      return { agent, file, changedMs: own.mtimeMs, stamp };
    });
  });
}
