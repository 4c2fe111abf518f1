import fs from 'node:fs';
import path from 'node:path';

/** Every folder, link and file below a folder, with modes and bytes, less the names that `skip` matches. */
export function picture(folder: string, skip = /^\.(agents|local|cache)$|^coppice$/): Record<string, unknown> {
  const describe = (file: string) => {
    const stats = fs.lstatSync(file);
    if (stats.isSymbolicLink()) return `→ ${fs.readlinkSync(file)}`;
    return stats.isDirectory() ? picture(file, skip) : `${stats.mode.toString(8)} ${fs.readFileSync(file, 'latin1')}`;
  };
  const names = fs.readdirSync(folder).filter((name) => !skip.test(name));
  return Object.fromEntries(names.map((name) => [name, describe(path.join(folder, name))]));
}
