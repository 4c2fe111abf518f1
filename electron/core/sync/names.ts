const NAMED = 3;

/** `a, b, c and 12 more`. */
export function nameSome(names: readonly string[]): string {
  return names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ` and ${names.length - NAMED} more` : '');
}
