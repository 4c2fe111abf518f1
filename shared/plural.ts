export function formatNumber(value: number): string {
  return value.toLocaleString('en-GB');
}

/** `1 change`, `3,140 tokens`, `12 entries`. */
export function plural(count: number, one: string, many = one.replace(/([^aeiou])y$/, '$1ie') + 's'): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
