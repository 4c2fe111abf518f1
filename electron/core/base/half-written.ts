import fs from 'node:fs';
import path from 'node:path';
import { listFolder, TEMPORARY_SUFFIX } from './disk';
import { isAlive } from './processes';

/** Removes the half-written files that killed processes left in a folder. A living writer's are left alone. */
export function removeHalfWritten(folder: string): void {
  for (const name of listFolder(folder).filter((one) => one.endsWith(TEMPORARY_SUFFIX))) {
    const writer = /^\.(\d+)-/.exec(name)?.[1];
    if (!writer || !isAlive(Number(writer))) fs.rmSync(path.join(folder, name), { force: true, recursive: true });
  }
}
