import { fieldsOf } from './dialect';
import type { Document } from './document';
import { baseName } from './file-kinds';

/** Claude Code's name for the index of the topic files beside it. */
export const TOPIC_INDEX = 'MEMORY.md';

/** The line that stands for a topic file in its index. An earlier line for it keeps its words. */
export function indexLine(file: string, topic: Document, earlier?: string): string {
  const name = baseName(file);
  if (earlier) return earlier.replace(/\]\([^)]*\)/, () => `](${name})`);
  const fields = fieldsOf(topic);
  const title = fields.get('name')?.replace(/[[\]]/g, '') || name;
  return [`[${title}](${name})`, fields.get('description')].filter(Boolean).join(' — ');
}

/** The first of `name.md`, `name-2.md` and so on that passes the test. */
export function freeName(file: string, isFree: (file: string) => boolean): string {
  for (let serial = 1; ; serial++) {
    const tried = serial === 1 ? file : file.replace(/(?=\.\w+$)/, `-${serial}`);
    if (isFree(tried)) return tried;
  }
}
