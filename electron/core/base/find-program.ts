import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from './environment';

/** Where a program that `works` is on the `PATH`. Relative folders are skipped, since they would let a repository supply the program. */
export function findProgram(
  { variables, platform }: Environment,
  name: string,
  windowsEndings = ['.exe', '.cmd'],
  works = (_file: string) => true,
): string | null {
  const endings = platform === 'win32' ? windowsEndings : [''];
  return (
    (variables.PATH ?? variables.Path ?? '')
      .split(path.delimiter)
      .filter((folder) => path.isAbsolute(folder))
      .flatMap((folder) => endings.map((ending) => path.join(folder, name + ending)))
      .find((file) => fs.existsSync(file) && works(file)) ?? null
  );
}
