/** State that lives as long as its key does: a memory, or a snapshot. */
export function attachedTo<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => (values.has(key) ? values.get(key)! : values.set(key, make(key)).get(key)!);
}
