import fs from 'node:fs';
import path from 'node:path';

/** In `.git`, so that it marks this folder and no clone of it. */
const MARKER = '.git/coppice-demo';

export const holdsDemo = (folder: string) => fs.existsSync(path.join(folder, MARKER));

export const markAsDemo = (folder: string) => fs.writeFileSync(path.join(folder, MARKER), '');
