import { fold } from '../fold';
import type { Reading } from './decision';

const FILLER = new Set(
  'a an the to of in on for with as at by and is are be we our it will use using keep go choose chose adopt'.split(' '),
);
const DENIAL = /\b(?:no|not|never|avoid|drop|stop|remove|replace|without|instead|rather|away)\b|n['’]t\b|不|ない/i;
const WORD = /[\p{sc=Han}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}])[\p{L}\p{N}+#])+/gu;

/** The words that carry a short statement. In scripts without spaces, each character is one. */
function wordsOf(text: string): string[] {
  const words = fold(text.slice(0, 600)).match(WORD) ?? [];
  return words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=...)s$/, ''));
}

const without = (words: readonly string[], others: readonly string[]) => words.filter((word) => !others.includes(word));

/** Whether two like statements make one choice. Either may say more, but none puts a word in the place of another. */
export function agree(one: string, other: string): boolean {
  const [a, b] = [wordsOf(one), wordsOf(other)];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const deniesFirst = (text: string) => DENIAL.test(text.split(/[,.;:]/, 1)[0]!.split(/ instead | rather /, 1)[0]!);
  return without(shorter, longer).length === 0 && deniesFirst(one) === deniesFirst(other);
}

/**
 * Gives a test of whether a statement chooses what a record turned down. The subject must be the same: to reject
 * Redis for a queue says nothing against Redis as a cache.
 */
export function rejectedBy({ title, context, rejected }: Reading): (statement: string) => boolean {
  const chosen = wordsOf(title);
  const subject = [...chosen, ...wordsOf(context)];
  const options = rejected
    .map(({ option }) => ({ isDenial: DENIAL.test(option), words: wordsOf(option) }))
    .filter(({ words }) => without(words, chosen).length > 0);
  const telling = options.map(({ words }) => without(words, chosen)[0]!);
  return (statement) => {
    const folded = fold(statement);
    if (!telling.some((word) => folded.includes(word))) return false;
    const said = wordsOf(statement);
    if (without(chosen, said).length === 0) return false;
    return options.some(({ isDenial, words }) => {
      const rest = without(said, words);
      const isSameSubject = rest.length === 0 || without(rest, subject).length * 2 < rest.length;
      return without(words, said).length === 0 && isSameSubject && isDenial === DENIAL.test(statement);
    });
  };
}
