/** State that lives as long as its key does, such as a memory or a snapshot. */
export function attachedTo<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => (values.has(key) ? values : values.set(key, make(key))).get(key)!;
}

/** Works out the answer for each key once, and keeps it for as long as the function that it gives is kept. */
export function remembering<Key, Value>(answer: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, answer(key))).get(key)!;
}

const MOST_REMEMBERED = 50_000;

/** Works out the answer for each text once. It starts afresh after many, so a process that stays open does not grow. */
export function rememberingMany<Value extends {}>(answer: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, (value = answer(text)));
    }
    return value;
  };
}

/** Puts work off until its answer is first needed. */
export function once<Value>(work: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: work() }).value;
}

/**
 * Keeps one answer for each owner, until one of its inputs is another object or value. A promise is kept only once it
 * is fulfilled, so that one caller's failure or cancelling is never another's.
 */
export function keepingLast<Value>(): (owner: object, inputs: readonly unknown[], work: () => Value) => Value {
  const kept = new WeakMap<object, { inputs: readonly unknown[]; value: Value }>();
  return (owner, inputs, work) => {
    const last = kept.get(owner);
    if (last?.inputs.length === inputs.length && inputs.every((input, at) => input === last.inputs[at]))
      return last.value;
    const value = work();
    const keep = () => kept.set(owner, { inputs, value });
    if (value instanceof Promise) value.then(keep, () => {});
    else keep();
    return value;
  };
}
