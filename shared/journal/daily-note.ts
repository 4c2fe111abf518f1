import { baseName } from '../markdown/file-kinds';
import { linesOf } from './sections';

export interface DailyNote {
  /** `YYYY-MM-DD`, as the file's name claims. */
  readonly date: string;
  readonly title: string;
  readonly openTasks: number;
}

/** The date in a file's name, if it has a real one. */
export function dateInName(path: string): string | null {
  const date = /(?<!\d)\d{4}-\d\d-\d\d(?!\d)/.exec(baseName(path))?.[0];
  const time = Date.parse(date ?? '');
  return date && !Number.isNaN(time) && new Date(time).toISOString().startsWith(date) ? date : null;
}

export function readDailyNote(path: string, text: string): DailyNote | null {
  const date = dateInName(path);
  if (!date) return null;
  const lines = linesOf(text.replace(/^\uFEFF/, '')).map((line) => line.trim());
  const title = lines
    .filter((line) => /^#{1,3}\s/.test(line))
    .map((line) => line.replace(date, '').replace(/^[#\s:–—-]+/, ''))
    .find(Boolean);
  const openTasks = lines.filter((line) => /^[-*+][ \t]+\[ \]/.test(line)).length;
  return { date, title: title ?? 'Daily note', openTasks };
}
