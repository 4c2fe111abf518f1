/** The first `length` UTF-16 units, and an ellipsis if there is more. It never ends in half a character. */
export const cutAfter = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '')}…` : text;

/** At most `width` characters, of which the last is an ellipsis if there is more. */
export function fitIn(text: string, width: number): string {
  const characters = Array.from(text);
  return characters.length > width ? `${characters.slice(0, width - 1).join('')}…` : text;
}
