import { unique } from '../collections';
import { fold } from '../fold';
import { EMPTY } from '../health/pairs/lexicon/grammar';
import { stem } from '../health/pairs/lexicon/stem';
import { once } from '../remembering';

const words = (list: string) => fold(list).trim().split(/\s+/);

/** What people say round a request, and all that they say to agree, to go on, or to report that nothing has changed. */
const FILLER = new Set([
  ...EMPTY.map((word) => word.replace("'", '')),
  ...words(`
  yes yeah yep yup nope sure good great nice perfect cool awesome right correct wrong lgtm thanks thank thx pls plz sorry hi hey hello
  hmm hm ah oh well wait actually maybe probably think guess feel wonder wondering mean meant know see seems seem sounds look looks
  looking again back ahead continue proceed carry resume retry next first second last option options approach step steps phase task part
  make makes made sense doing work works worked working fix fixed fixing issue issues problem error errors bug broken happen happens
  implement start finish finished check double help tell show explain question quick bit little lot better best new old one two three
  change changes changed code file files stuff item items point left off why yet already else instead rather before after above below
  thats whats theres youre weve id ill ive im time times told forgot future plan
  der die das den dem des ein eine einen und oder aber ist sind ich du wir es sie bitte kannst mal noch auch mit fur von zu im auf dass
  ja nein danke weiter mach mache gut jetzt immer nochmal
  le la les un une de du et ou est je tu vous nous ce ca que qui pour dans avec sur peux stp plait oui merci toujours encore vas fais
  el los las una del y es yo por para con en lo se favor puedes si gracias vale sigue continua dale siempre ahora haz
  os um uma da em com voce pode sim obrigado sempre agora isso il di che per puoi grazie het een van en je dat graag altijd
  и в на с по что это я ты мы как пожалуйста да нет спасибо давай дальше продолжай всегда еще теперь сделай
  好 好的 是的 继续 一下 帮 帮我 吗 吧 呢 这个 那个 现在 还是 然后 问题 谢谢 以后 下 再 有 一 ください お願い 続 続け 네 계속 해줘 해주세요 항상`),
]);

const NEGATIONS = words(`
  not no never dont doesnt didnt shouldnt mustnt wont cannot avoid stop without insteadof nicht nie niemals kein keine keinen statt ohne
  ne pas jamais sans nunca nao sin sem non mai niet nooit geen не никогда без вместо 不 不要 别 不用 禁止 而不是`);
const NEGATING = new Set(NEGATIONS);
const NEGATED = new RegExp(`(?:^| )(?:${NEGATIONS.join('|')}) `);

/** These hold a negation and ask for the thing all the same. */
const REPROACH =
  /\b(?:why (?:\w+nt (?:you|we)|\w+ (?:you|we) not|not)|(?:do not|dont|never) forget(?: to)?|you (?:still )?(?:didnt|did not|havent|have not|never)|(?:ca|could|should|would|do|is|are)nt (?=we|you|it|this|there))/g;
const CLAUSE_END = /[,;:.!?](?:\s|$)|[，。；、()]| - | (?:but|just|so) /;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_]|[./:](?=[\p{L}\p{N}]))*/gu;
/** With no stemmer for a language, a word's first letters stand for all its forms. */
const STEM_LETTERS = 5;

const segmenter = once(() => new Intl.Segmenter('en', { granularity: 'word' }));

/** The form in which sentences are matched: no case, accents or apostrophes, and a reproach as the request that it is. */
export function plainOf(sentence: string): string {
  return fold(sentence)
    .replace(/['’`*"“”]/g, '')
    .replace(/\s+/g, ' ')
    .replace(REPROACH, '')
    .replace(/\b(?:instead of|rather than)\b/g, 'insteadof')
    .trim();
}

function wordsIn(clause: string): string[] {
  if (!UNSPACED.test(clause)) return clause.match(WORD) ?? [];
  return Array.from(segmenter().segment(clause)).flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
}

function termOf(word: string): string {
  if (/^\p{sc=Hangul}+$/u.test(word)) return word.slice(0, 2);
  return /^\p{sc=Cyrillic}+$/u.test(word) ? word.slice(0, STEM_LETTERS) : stem(word);
}

const isTelling = (word: string) => !FILLER.has(word) && !/^(?:[a-z]|[\d.:]+|\p{sc=Hiragana}+)$/u.test(word);

/** The telling words of a plain sentence, as stems. One that is negated starts with `!`, so opposites never look alike. */
export function termsOf(plain: string): string[] {
  return unique(
    plain.split(CLAUSE_END).flatMap((clause) => {
      let sign = '';
      return wordsIn(clause).flatMap((word) => {
        if (NEGATING.has(word)) sign = '!';
        else if (isTelling(word)) return sign + termOf(word);
        return [];
      });
    }),
  );
}

/** Whether the clause that has this place in a plain sentence is negated by then. */
export const isNegatedAt = (plain: string, at: number) => NEGATED.test(plain.slice(0, at).split(CLAUSE_END).at(-1)!);

export const countShared = (one: readonly string[], other: readonly string[]) =>
  one.filter((term) => other.includes(term)).length;

/** From 0 to 1: the share of their terms that two sentences have in common. */
export const likeness = (one: readonly string[], other: readonly string[]) =>
  (2 * countShared(one, other)) / (one.length + other.length || 1);
