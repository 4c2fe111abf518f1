export const NOT_ASCII = /[\u0080-\uffff]/;

/** Without case, accents or full-width forms. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ς', 'σ')
    .normalize('NFC');
}

/** What a filter box does: gives a test of whether a folded text holds every word that was typed. */
export function holdsWords(typed: string): (folded: string) => boolean {
  const words = fold(typed).split(/\s+/);
  return (folded) => words.every((word) => folded.includes(word));
}
