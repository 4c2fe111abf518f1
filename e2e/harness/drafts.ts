import fs from 'node:fs';
import path from 'node:path';
import type { Home } from './home';

/** All the unsaved text that the app has kept on a machine. */
export function draftsOf(home: Home): string {
  const data = path.join(home.folder, '.local/share');
  const files = fs.existsSync(data) ? fs.readdirSync(data, { recursive: true, encoding: 'utf8' }) : [];
  return files
    .filter((file) => /drafts.\w+-\w+\.json$/.test(file))
    .map((file) => fs.readFileSync(path.join(data, file), 'utf8'))
    .join('');
}
