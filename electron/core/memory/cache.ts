import { writeJson } from '../disk';

/** Stores what can be worked out again. A full or read-only cache folder makes reading slower, never impossible. */
export function saveCache(file: string, value: unknown): void {
  try {
    writeJson(file, value, { disposable: true, mode: 0o600 });
  } catch {
    // See above.
  }
}
