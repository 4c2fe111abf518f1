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
