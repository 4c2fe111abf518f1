import { HANDOFFS, isUnder, isWriteOnce } from '#shared/format/paths';
import { encodingOf } from '../merge/versions';

/**
 * Passes each text in a file through `change`, and gives the new bytes, or the same buffer if nothing changed. A
 * proposal, an event or a handoff is taken string by string, since JSON's escapes would hide a secret or cut it in two.
 */
export function changeTexts(file: string, bytes: Buffer, change: (text: string) => string): Buffer {
  const encoding = encodingOf(bytes);
  if (!encoding) return bytes;
  const text = bytes.toString(encoding);
  if (isWriteOnce(file) || isUnder(file, HANDOFFS)) {
    try {
      const changed = JSON.stringify(JSON.parse(text), (_key, value: unknown) =>
        typeof value === 'string' ? change(value) : value,
      );
      return changed === JSON.stringify(JSON.parse(text)) ? bytes : Buffer.from(`${changed}\n`);
    } catch {
      // A damaged record is plain text.
    }
  }
  const changed = change(text);
  return changed === text ? bytes : Buffer.from(changed, encoding);
}

/** The same texts, one below the other. */
export function readTexts(file: string, bytes: Buffer): string {
  const texts: string[] = [];
  changeTexts(file, bytes, (text) => {
    texts.push(text);
    return text;
  });
  return texts.join('\n');
}
