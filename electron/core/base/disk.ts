import fs from 'node:fs';
import path from 'node:path';
import { orElse } from '#shared/or-else';

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** Runs a read, and gives null where its path does not exist. */
export function unlessMissing<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return null;
    throw error;
  }
}

export function readBytes(file: string): Buffer | null {
  return unlessMissing(() => fs.readFileSync(file));
}

export function readText(file: string): string | null {
  return unlessMissing(() => fs.readFileSync(file, 'utf8'));
}

/** The names in a folder, sorted; none if it is missing. */
export function listFolder(folder: string): string[] {
  return unlessMissing(() => fs.readdirSync(folder).sort()) ?? [];
}

/** For files that Coppice wrote and can do without: one that is missing or damaged reads as null. */
export function readJson<Value>(file: string): Value | null {
  return orElse(null, () => JSON.parse(fs.readFileSync(file, 'utf8')) as Value);
}

/** Ends the name of every half-written file, so that scans pass over what a killed process left. */
export const TEMPORARY_SUFFIX = '.coppice-tmp';

export interface WriteOptions {
  readonly mode?: number;
  /** Skips the flush to disk, for what can be rebuilt. */
  readonly disposable?: boolean;
  /** Names the half-written file as a lock. Among its refs, git takes any other leftover for damage. */
  readonly asLock?: boolean;
}

function writeThen(file: string, data: string | Uint8Array, options: WriteOptions, place: (written: string) => void) {
  const name = `${process.pid}-${Math.random().toString(36).slice(2)}${TEMPORARY_SUFFIX}`;
  const written = path.join(path.dirname(file), options.asLock ? `${name}.lock` : `.${name}`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    const descriptor = fs.openSync(written, 'wx', options.mode);
    try {
      fs.writeFileSync(descriptor, data);
      // The umask has narrowed the mode that `open` was given.
      if (options.mode !== undefined) fs.fchmodSync(descriptor, options.mode);
      if (!options.disposable) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    place(written);
  } finally {
    // The first `rmSync` loads a recursive remover, which a hook would notice.
    if (fs.existsSync(written)) fs.unlinkSync(written);
  }
}

/** The pauses between tries, in milliseconds: about two seconds in all. */
const RENAME_PAUSES = [1, 10, 40, 150, 400, 600, 800];

/** Renames over a file. Windows refuses that while a virus scanner or an editor has it open, so there it is tried again. */
export function replaceFile(from: string, to: string, platform = process.platform): void {
  for (const pause of platform === 'win32' ? RENAME_PAUSES : []) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(errorCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  fs.renameSync(from, to);
}

/** Readers see the old file or the new one, whole. It replaces a symlink, so resolve one first to write through it. */
export function writeAtomically(file: string, data: string | Uint8Array, options: WriteOptions = {}): void {
  writeThen(file, data, options, (written) => replaceFile(written, file));
}

function linkOrCopy(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') throw error;
    // Some file systems have no hard links.
    fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  }
}

/** Creates a file, whole or not at all. Gives false if the name was taken, though a lock may be free again by then. */
export function createExclusively(file: string, data: string | Uint8Array, options: WriteOptions = {}): boolean {
  let created = true;
  writeThen(file, data, options, (written) => {
    try {
      linkOrCopy(written, file);
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
      created = false;
    }
  });
  return created;
}

export function writeJson(file: string, value: unknown, options?: WriteOptions): void {
  writeAtomically(file, `${JSON.stringify(value, null, options?.disposable ? 0 : 2)}\n`, options);
}
