/** Text on one line of at most `limit` UTF-16 units, cut between words where there is a space near the end. */
export function excerpt(text: string, limit: number): string {
  const line = text
    .trim()
    .slice(0, limit * 8)
    .replace(/\s+/g, ' ');
  if (line.length <= limit) return line;
  const cut = line.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, '');
  const space = cut.lastIndexOf(' ');
  return `${space > limit * 0.7 ? cut.slice(0, space) : cut}…`;
}
