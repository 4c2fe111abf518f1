import fs from 'node:fs';
import { orElse } from '#shared/or-else';
import { errorCode } from './disk';

/** The fields of `/proc/PID/stat` that follow the name. Null where the system has no `/proc`, or no such process. */
export function readProcessStatus(pid: number): string[] | null {
  const status = orElse(null, () => fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
  return status?.slice(status.lastIndexOf(')') + 2).split(' ') ?? null;
}

/** Tells a process from a later one that got the same id. Null where the system does not say. */
export function readStartTime(pid: number): string | null {
  return readProcessStatus(pid)?.[19] ?? null;
}

export function isAlive(pid: number, birth: string | null = null): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return false;
  }
  // A killed process that nobody has reaped still takes signals.
  return readProcessStatus(pid)?.[0] !== 'Z' && (birth === null || readStartTime(pid) === birth);
}
