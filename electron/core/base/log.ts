import fs from 'node:fs';
import path from 'node:path';
import { type Environment, foldersOf } from './environment';

const LIMIT = 1_000_000;

export function logFile(environment: Environment): string {
  return path.join(foldersOf(environment).state, 'coppice.log');
}

/** Appends to this machine's log, keeping one earlier file. Never throws. */
export function log(environment: Environment, topic: string, detail: unknown): void {
  const file = logFile(environment);
  const text = detail instanceof Error ? (detail.stack ?? detail.message) : String(detail);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if ((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LIMIT) fs.renameSync(file, `${file}.1`);
    fs.appendFileSync(file, `${environment.now().toISOString()} ${topic}: ${text}\n`, { mode: 0o600 });
  } catch {
    // A log that cannot be written must not hide the failure that it was to record.
  }
}
