/** For what may be gone, closed or malformed: any failure of the read gives the fallback. */
export function orElse<Value>(fallback: Value, read: () => Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

/** Null if the text is not JSON. Trimming also drops a byte-order mark. */
export const parseJson = (text: string): unknown => orElse(null, () => JSON.parse(text.trim()));
