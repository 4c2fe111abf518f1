const ITEMS_AT_ONCE = 500;

/** Prints a value on one line. A long list goes out in parts, since as one string it would double the memory in use. */
export function printJson(value: unknown): void {
  if (!Array.isArray(value) || value.length <= ITEMS_AT_ONCE) return console.log(JSON.stringify(value));
  for (let from = 0; from < value.length; from += ITEMS_AT_ONCE) {
    const items = JSON.stringify(value.slice(from, from + ITEMS_AT_ONCE)).slice(1, -1);
    process.stdout.write(Buffer.from(`${from === 0 ? '[' : ','}${items}`));
  }
  process.stdout.write(']\n');
}
