import fs from 'node:fs';
import { errorCode } from '../disk';

/** Tells a process from a later one that got the same id. Null where the system has no `/proc`, or the process has died. */
export function birthOf(pid: number): string | null {
  try {
    const status = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = status.slice(status.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? null : (fields[19] ?? null);
  } catch {
    return null;
  }
}

export function isAlive(pid: number, birth: string | null): boolean {
  if (birth !== null) return birthOf(pid) === birth;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
