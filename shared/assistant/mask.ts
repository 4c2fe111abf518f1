import { joinOverlaps, MASK, maskRanges } from '../safety/secret-shapes';
import { findSecrets } from '../safety/secrets';

/** A shorter line of a key says nothing, and would match by chance. */
const SHORTEST = 4;

export interface Masker {
  readonly mask: (text: string) => string;
  /** How many different secrets it knows. */
  readonly count: number;
}

/**
 * Finds the secrets of whole texts, and gives a mask for any part of them. A secret that is known in one place by the
 * words round it is then masked wherever it stands, and so is each line of a key that was split into several entries.
 */
export async function maskerFor(texts: Iterable<string>): Promise<Masker> {
  const secrets = new Set<string>();
  for (const text of texts) for (const { start, end } of await findSecrets(text)) secrets.add(text.slice(start, end));
  const pieces = [...secrets]
    .flatMap((secret) => secret.split(/[\r\n]+/))
    .map((line) => line.replace(/^[\s>]+|\s+$/g, ''))
    .filter((piece) => piece.length >= SHORTEST && !piece.includes(MASK));
  function mask(text: string): string {
    const ranges = [];
    for (const piece of pieces)
      for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1))
        ranges.push({ label: '', start: at, end: at + piece.length });
    return maskRanges(text, joinOverlaps(ranges));
  }
  return { mask, count: secrets.size };
}
