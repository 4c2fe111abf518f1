import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { foldedName } from '#shared/markdown/portable-names';

type Call = (file: unknown, ...rest: unknown[]) => unknown;

/** Until the test ends, names below a folder are found in any letter case and either spelling of an accent, as on a Mac. */
export function foldNamesIn(top: string): void {
  const { readdirSync, existsSync, statSync, realpathSync } = fs;
  const [plainRealPath, nativeRealPath] = [realpathSync as Call, realpathSync.native as Call];
  const stored = (file: unknown) =>
    typeof file !== 'string' || !file.startsWith(top + path.sep)
      ? file
      : path
          .relative(top, file)
          .split(path.sep)
          .reduce((folder, name) => {
            const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
            return path.join(folder, names.find((one) => foldedName(one) === foldedName(name)) ?? name);
          }, top);
  for (const name of [
    'lstatSync',
    'statSync',
    'existsSync',
    'readFileSync',
    'readdirSync',
    'openSync',
    'mkdirSync',
    'unlinkSync',
  ] as const) {
    const real = fs[name] as Call;
    vi.spyOn(fs, name).mockImplementation(((file: unknown, ...rest: unknown[]) =>
      real(stored(file), ...rest)) as never);
  }
  const rename = fs.renameSync as Call;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => void rename(stored(from), stored(to)));
  // Only the native call gives the stored spelling. The other keeps the one that it was given.
  const keepsSpelling = vi
    .spyOn(fs, 'realpathSync')
    .mockImplementation(((file: string) => (stored(file) === file ? plainRealPath(file) : file)) as never);
  Object.assign(keepsSpelling, { native: (file: string) => nativeRealPath(stored(file)) });
  onTestFinished(() => void vi.restoreAllMocks());
}
