/** Fills batches in order, each up to a size. A group stays in one batch unless it is too large for any. */
export function inBatches<Item>(
  groups: Iterable<readonly Item[]>,
  sizeOf: (item: Item) => number,
  limit: number,
): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const group of groups) {
    const sizes = group.map(sizeOf);
    const whole = sizes.reduce((sum, size) => sum + size, 0);
    if (whole > room && whole <= limit) room = 0;
    group.forEach((item, index) => {
      if (batches.length === 0 || sizes[index]! > room) {
        batches.push([]);
        room = limit;
      }
      batches.at(-1)!.push(item);
      room -= sizes[index]!;
    });
  }
  return batches;
}
