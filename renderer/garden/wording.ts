export { FLAG_NAMES } from '#shared/hosts/flag-names';

/** `working-style.md › Tools`. */
export function placeOf(file: string, heading: string | undefined): string {
  return heading ? `${file} › ${heading}` : file;
}

/** A table's row is an entry, and without its table would show as raw bars. Any other text is left as it is. */
export function readableRow(text: string): string {
  if (!/^\|.*\|.*$/.test(text)) return text;
  return text
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(' · ');
}
