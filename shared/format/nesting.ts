/** `JSON.parse` reads any depth, and `JSON.stringify` overflows the stack at a few thousand levels. */
export const MAX_NESTING = 1000;

const isDeeperThan = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1)));

/** Whether a value, parsed from this text, is nested too deeply to be written again. Each level takes two characters. */
export const nestsTooDeeply = (value: unknown, text: string) =>
  text.length > 2 * MAX_NESTING && isDeeperThan(value, MAX_NESTING);
