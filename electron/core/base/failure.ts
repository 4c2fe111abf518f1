import { CoppiceError, type Failure } from '#shared/errors';
import { errorCode } from './disk';
import type { Environment } from './environment';
import { log, logFile } from './log';

const diskFaults: Record<string, [cause: string, hint: string]> = {
  ENOSPC: ['The disk is full', 'Free some space and try again.'],
  EDQUOT: ['The disk quota is used up', 'Free some space and try again.'],
  EFBIG: ['A file is larger than the system allows', 'Raise the limit on file size and try again.'],
  EROFS: ['The disk is read-only', 'Mount it for writing and try again.'],
  EACCES: ['Permission was denied', 'Check who owns the folder and may write to it.'],
  EPERM: ['Permission was denied', 'Check who owns the folder and may write to it.'],
  EIO: ['The disk reported an error', 'Check the disk and try again.'],
  ENAMETOOLONG: ['A file name is too long', 'Choose a shorter name.'],
};

/** Turns anything thrown into data. What nobody expected is logged with its stack. */
export function describeFailure(environment: Environment, error: unknown): Failure {
  if (error instanceof CoppiceError) return { code: error.code, message: error.message, hint: error.hint };
  if ((error as Error | null)?.name === 'AbortError') return { code: 'cancelled', message: 'Cancelled.' };
  const fault = diskFaults[errorCode(error) ?? ''];
  if (fault) {
    const { path } = error as NodeJS.ErrnoException;
    return { code: 'disk', message: `${fault[0]}${path ? ` at ${path}` : ''}.`, hint: fault[1] };
  }
  log(environment, 'unexpected', error);
  const message = error instanceof Error ? error.message : String(error);
  return {
    code: 'internal',
    message: `Something went wrong: ${message}`,
    hint: `Details are in ${logFile(environment)}.`,
  };
}
