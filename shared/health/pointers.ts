/** Long runs are data and not pointers; cutting them keeps every pattern quick. */
const wordsIn = (text: string) =>
  text.split(/[\s`"'<>()[\]{}|,;\u3000-\u303f\uff00-\uffef]+/).filter((word) => word.length > 1 && word.length <= 400);

const POINTERS = [
  /^[a-z][a-z+]{1,10}:\/\/./i,
  /^[\w.+-]+@[\w-]+\.\w/,
  // Paths and file names; "and/or" is neither.
  /^(?:~|\.{1,2})?\/\w|^~\/|^[A-Z]:\\|^[\w.-]+\/[\w.-]+\/|^[\w./@-]*\w\w\.[a-z]\w{1,7}(?::\d+)?$|^\.[a-z][\w./-]+$/,
  /^(?=.*\d)(?=.*[a-f])[\da-f]{7,64}$|^[\da-f]{8}-[\da-f-]{27}$/,
  /^(?:[\w/-]*#\d+|[A-Z][A-Z\d]{1,9}-\d+|\$?[A-Za-z\d]+(?:_[A-Za-z\d]+)+|[a-z]{2,}(?:[A-Z][a-z\d]+)+|\d{1,3}(?:\.\d{1,3}){3}(?::\d+)?)$/,
];

/** What a text points at and nobody could work out again: addresses, paths, commits and identifiers. */
export function pointersOf(text: string): string[] {
  const quoted = Array.from(text.matchAll(/`([^`\n]{2,200})`|\[\[([^\]\n|#]{1,200})/g), ([, code, wiki]) =>
    (code ?? wiki!).trim(),
  );
  const bare = wordsIn(text)
    .map((word) => word.replace(/^[*_]+|[*_.:!?]+$/g, ''))
    .filter((word) => POINTERS.some((pattern) => pattern.test(word)));
  return [...new Set([...quoted, ...bare])].filter(Boolean);
}

/** Whether a text holds a pointer whole: `#12` is not in `#123`. */
export function holdsPointer(text: string, pointer: string): boolean {
  for (let at = text.indexOf(pointer); at >= 0; at = text.indexOf(pointer, at + 1)) {
    if (!/\w$/.test(pointer) || !/[A-Za-z\d]/.test(text[at + pointer.length] ?? '')) return true;
  }
  return false;
}
