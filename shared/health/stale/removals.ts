import { unique } from '../../collections';
import type { Surrounded } from './reading';
import { finderOf, pattern } from '../phrases';
import { GONE, NO_LONGER, UNREAL } from './words';

/** An entry's word that something no longer exists under a name. */
export interface Removal {
  readonly name: string;
  /** The words that say so. */
  readonly quote: string;
}

const READ = 4000;
/** A code span, a path, a file name, or a word that is spelt as only identifiers are. */
const IDENTIFIER =
  String.raw`\`[^\`\s]{3,120}\`|(?<![\w./-])(?:[\w-]+(?:/[\w.-]+)+\w|[\w-]{2,}\.[a-z]{1,4}(?!\w)|[A-Za-z][a-z\d]+(?:[A-Z][a-z\d]+)+|[A-Za-z\d]+(?:_[A-Za-z\d]+)+)(?![\w-])`.replaceAll(
    '\\`',
    '`',
  );
const IDENTIFIERS = new RegExp(IDENTIFIER, 'g');
/** Every identifier holds one of these, and most texts hold none. */
const MAY_IDENTIFY = /[`/_]|\.[a-z]|[a-z\d][A-Z]/;
const NAMES = String.raw`(?:${IDENTIFIER})(?:(?:,? and |, | & |、)(?:${IDENTIFIER})){0,5}`;
const THING = String.raw`(?: (?:system|component|fields?|files?|module|class|function|hook|script|table|endpoint|service|flag|package|folder|directory|command|tool)s?)?`;
const HAS_BEEN = String.raw`(?:[\s*:：—–(-]|\b(?:was|were|has|have|been|now|fully|entirely|completely|since|a été|ont été|fue|foi|wurde|wurden)\b|был[аои]?|[已经被はをが]){1,14}`;

const MAY_REMOVE = pattern(`${GONE}|${NO_LONGER}|(?:switched|migrated|moved) (?:away )?from`);
const SAYS_GONE = pattern(`^${THING}${HAS_BEEN}(?:${GONE}|${NO_LONGER})`);
const SUBJECTS = new RegExp(NAMES, 'g');
/** In "the flag in `a.ts` was removed" the file stays. */
const IS_NO_SUBJECT = /\b(?:in|from|of|at|on|for|by|to|with|inside|under)(?: the)? $/i;
const OBJECT = new RegExp(
  String.raw`(?:^\W*|\b[Ww]e |\bI |\band )(?:[Rr]emoved|[Dd]eleted|[Dd]ropped|[Rr]etired|[Rr]enamed|[Rr]eplaced) (?:the )?(?:old |legacy |unused )?(${NAMES})${THING}(?=$|[.,;)]| (?:and|with|by|to|in favou?r|entirely|completely|from the)\b| [(→])|\b[Rr]enamed from (${IDENTIFIER})`,
);
const LEFT_BEHIND = new RegExp(
  String.raw`\b(?:[Ss]witched|[Mm]igrated) (?:\w+ )?from (${IDENTIFIER}|[A-Z][\w.]*\w) to \S+`,
);
const PLAIN_SUBJECT = pattern(
  String.raw`^\W*the (?:old |entire |whole )?(\p{L}{4,}) (?:was|has been) (?:\p{L}+ly )?${GONE}`,
);
/** Taken out of one place, a thing may live on in others. */
const ONLY_FROM_A_PART = /^ from (?!(?:the )?(?:codebase|repo|project|app|code)\b)/i;

/** An entry that says any of this knows that the thing is gone. */
const LOOKS_BACK = finderOf(`
  was, were, used to, previous(?:ly)?, former(?:ly)?, legacy, deprecated, instead of, no longer, ^\\W*never, don't, do not, avoid
  ancien(?:ne)?, anterior, früher, раньше, 以前, 旧`);

const bare = (identifier: string) => identifier.replaceAll('`', '').replace(/\(\)$|:\d[\d-]*$/, '');

/** The names of files, functions and the like in a text. */
export function identifiersIn(text: string): string[] {
  const start = text.slice(0, READ);
  return MAY_IDENTIFY.test(start) ? unique((start.match(IDENTIFIERS) ?? []).map(bare)) : [];
}

function removalsInSentence(sentence: string): Removal[] {
  if (!MAY_REMOVE.test(sentence) || UNREAL.test(sentence.replace(/`[^`]*`/g, ''))) return [];
  const each = (names: string, quote: string) => identifiersIn(names).map((name) => ({ name, quote }));
  const subjects = [...sentence.matchAll(SUBJECTS)].flatMap(({ 0: names, index }) => {
    const rest = sentence.slice(index + names.length);
    const verb = SAYS_GONE.exec(rest)?.[0];
    const stays =
      !verb || IS_NO_SUBJECT.test(sentence.slice(0, index)) || ONLY_FROM_A_PART.test(rest.slice(verb.length));
    // In "`a.ts`: removed the cache" the verb has an object of its own.
    return stays || /^ (?:the|an?|all|old|unused|`)/.test(rest.slice(verb.length)) ? [] : each(names, names + verb);
  });
  const object = OBJECT.exec(sentence);
  const named = LEFT_BEHIND.exec(sentence) ?? PLAIN_SUBJECT.exec(sentence);
  return [
    ...subjects,
    ...(object ? each(object[1] ?? object[2]!, object[0].replace(/^\W+/, '')) : []),
    ...(named ? [{ name: bare(named[1]!), quote: named[0] }] : []),
  ];
}

/** What an entry says has been removed, renamed or replaced. */
export function removalsIn({ text }: Surrounded): Removal[] {
  const start = text.slice(0, READ);
  return MAY_REMOVE.test(start) ? start.split(/(?<=[.!;])\s+|[。；\n]/).flatMap(removalsInSentence) : [];
}

const stemOf = (name: string) => name.replace(/^.*\//, '').replace(/\.[a-z]{1,4}$/, '');

/** The word under which a name is looked up: "the carousel" and `ui/Carousel.tsx` share it. */
export const lookupKeyOf = (name: string) => stemOf(name).toLowerCase();

/** The words with which an entry speaks of a removed thing as if it were still there, or null. */
export function mentionOf({ text }: Surrounded, name: string): string | null {
  if (MAY_REMOVE.test(text) || LOOKS_BACK.test(text)) return null;
  const isPlain = /^\p{Ll}+$/u.test(name);
  const found = identifiersIn(text).find((other) => {
    if (name.includes('/') && other.includes('/')) return other.endsWith(name) || name.endsWith(other);
    return isPlain
      ? lookupKeyOf(other) === name
      : stemOf(other) === stemOf(name) &&
          (!name.includes('.') || !other.includes('.') || other.endsWith(name) || name.endsWith(other));
  });
  const word = found ?? (isPlain ? undefined : text.match(/[\w.-]*\w/g)?.find((each) => each === name));
  // "No `Carousel` any more" agrees that it is gone.
  return word && !/\b(?:no|not|without|old)\W+(?:\w+\W+)?$/i.test(text.slice(0, text.indexOf(word))) ? word : null;
}

/** The look-up keys of all that an entry may be naming. A capital inside a sentence may start the name of a tool. */
export function lookupKeysIn({ text }: Surrounded): string[] {
  const capitalised = text.slice(0, READ).match(/[A-Z](?<=[\w:*,] .)[\w.]*\w/g) ?? [];
  return [...identifiersIn(text), ...capitalised].map(lookupKeyOf);
}
