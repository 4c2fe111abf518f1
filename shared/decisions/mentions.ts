import type { Mention } from './decision';
import { type Parts, unwrap } from './fields';
import { blankLinks, CONDITION, NOTHING, PARTIAL, statesPartialReplacement, statusLines, statusOf } from './status';

const LONGEST_SENTENCE = 1200;
const VERB = /super[sc]ed(?:ed|es|e|ing)\b|\bamend(?:ed|s)\b|\breplaced by\b/gi;
const DENIED = /\b(?:not?|never|nor|neither|nothing|cannot|without)\b|n['’]t\b/i;
/** "May" beside a number is the month. */
const SUPPOSED =
  /\b(?:(?<!\d )may(?!,? \d)|might|could|would|should|if|when|once|until|unless|perhaps|(?:later|will|shall|can|to) be)\b/i;
const UNREAL_IN_CJK =
  /[不未没]有?会?(?:被|由|取代|替代)|可能|如果|将来|かもしれ|予定|(?:置換|置き換え|supersede) ?(?:し|され|られ|するものでは)?(?:ない|ません|ず)/i;
/** All that may stand before the verb in a clause of the status that is about the record itself. */
const STATUS_LEAD =
  /^(?:[^\p{L}]|\b(?:note|this|it|adr|decision|record|is|was|has been|now|then|later|fully|partly|partially|in part|accepted|approved)\b)*$/iu;
const SELF =
  /^\W*(?:note\W+)?(?:(?:this|the present)(?: adr| decision| record| document)?|it)? ?(?:is|was|has been)? ?(?:now|fully|since)?\W*$/i;
const NUMBER = String.raw`(?:[A-Z]{2,10}-)?(?:ADR|DEC|DR)[- ]?#?\d{1,8}|D-?\d{1,4}`;
const REFERENCE = new RegExp(
  String.raw`\[([^\]]{0,200})\]\(<?([^)>\s]{1,300})>?\)|(?<![\w/.-])([\w./-]{1,200}\.md(?:#[\w~-]{1,80})?)|\b(${NUMBER})\b`,
  'g',
);

type Target = Pick<Mention, 'target' | 'text'> & { readonly at: number };

function sentencesOf(text: string): string[] {
  const ends = Array.from(blankLinks(text).matchAll(/; |。|\. (?=[A-Z*])/g), (stop) => stop.index + stop[0].length);
  return [0, ...ends].map((start, index) => text.slice(start, ends[index]).replace(/[;。] ?$/, ''));
}

function referencesIn(text: string): Target[] {
  return Array.from(text.matchAll(REFERENCE), (found) => ({
    target: found[2] ?? found[3] ?? found[4]!,
    text: found[1],
    at: found.index,
  }));
}

/** In a field of its own, a bare number, a slug or plain words also name a record. */
function namedIn(text: string): Target[] {
  const words = text
    .replace(
      /^[\s:*_]*(?:in part )?(?:(?:(?:on|in|as of) )?[\w ,./-]{0,20}\d{4}\S{0,7} (?=by\b))?(?:by\b)?[\s:*_]*/i,
      '',
    )
    .trim();
  if (/^[^\s[\]]+\.md(?:#\S+)?$/.test(words)) return [{ target: words, at: 0 }];
  if (!words.startsWith('[') && NOTHING.test(words)) return [];
  const references = referencesIn(text);
  if (references.length > 0) return references;
  if (NOTHING.test(words) || /^[(（{<]|NNN|XXX|^in part/.test(words)) return [];
  const numbers = /^#?\d{1,6}(?:(?:, ?| and )#?\d{1,6})*(?![\w-])/.exec(words)?.[0].match(/\d+/g);
  return (numbers ?? [words.slice(0, 160).replace(/\.$/, '')]).map((target) => ({ target, at: 0 }));
}

/** A status holds prose too. Only a clause that opens with the verb is a statement of the record's own standing. */
function isStatement(before: string): boolean {
  const clause = before.split(/[,(–—→>]| - | and | but /).at(-1)!;
  return STATUS_LEAD.test(clause) && referencesIn(clause).length === 0;
}

function mentionsInSentence(sentence: string, place: 'field' | 'prose'): Mention[] {
  const verbs = [...blankLinks(sentence).matchAll(VERB)];
  return verbs.flatMap((verb, index) => {
    const before = sentence.slice(0, verb.index);
    const after = sentence.slice(verb.index + verb[0].length, verbs[index + 1]?.index);
    const passive = /ed(?: by)?$/i.test(verb[0]);
    const formal = place === 'field' && isStatement(before);
    const hasBy = /\bby\b/i.test(verb[0] + after.slice(0, 30));
    const isConditional = passive && referencesIn(after).length > 0 && CONDITION.test(blankLinks(after));
    if (isConditional || SUPPOSED.test(blankLinks(before))) return [];
    if (!formal) {
      const aboutOthers = index === 0 && referencesIn(before).length > 0;
      const isDenied = DENIED.test(blankLinks(before)) || /^\W*(?:neither|nothing|none|no)\b/i.test(blankLinks(after));
      if (aboutOthers || (passive && !hasBy) || isDenied || /^replaced/i.test(verb[0])) return [];
    }
    // "Superseded during review" names no successor.
    const mayBeWords = formal && (!passive || hasBy || /^[\s*_]*(?::|#?\d{1,6}\s*$)/.test(after));
    const targets = mayBeWords
      ? namedIn(after)
      : referencesIn(after).filter(({ target }) => formal || !/^[a-z]+:|^#/i.test(target));
    const lead = after.slice(0, targets[0]?.at);
    if (!formal && lead.length > 120) return [];
    const partial =
      /^amend/i.test(verb[0]) ||
      PARTIAL.test(before.slice(-60) + after.replace(REFERENCE, '')) ||
      (passive
        ? !formal && !SELF.test(before)
        : /(?:\b(?:of|in|from)\W*$)/.test(lead) && !/\b(?:all|whole)\b/.test(lead));
    const direction = passive ? 'superseded-by' : 'supersedes';
    return targets.map(({ target, text }) => ({ direction, target, text, partial, formal }) as const);
  });
}

/** Japanese and Chinese put the verb elsewhere, and a particle gives the direction. */
function mentionsInCjk(sentence: string, formal: boolean): Mention[] {
  if (UNREAL_IN_CJK.test(blankLinks(sentence))) return [];
  return referencesIn(sentence).flatMap(({ target, text, at }) => {
    const before = sentence.slice(0, at);
    const after = sentence.slice(at);
    const verb = '(?:置換|置き換え|super[sc]ede|取代|替代)';
    const follows = (particle: string) => new RegExp(`${particle}[^。]{0,12}${verb}`, 'i').test(after);
    const passive = follows('(?:により|によって)') || (/[被由] ?$/.test(before) && follows(''));
    if (!passive && !follows('を') && !/(?:取代|替代)了? ?$/.test(before)) return [];
    return [
      { direction: passive ? 'superseded-by' : 'supersedes', target, text, partial: PARTIAL.test(sentence), formal },
    ];
  });
}

function mentionsInText(text: string, place: 'field' | 'prose'): Mention[] {
  return unwrap(text)
    .filter((unit) => /super[sc]ed|amend|replaced|置換|置き換え|取代|替代/i.test(unit))
    .flatMap(sentencesOf)
    .map((sentence) => sentence.slice(0, LONGEST_SENTENCE).replace(/`[^`\d]*`/g, ''))
    .flatMap((sentence) => {
      const inCjk = /[ぁ-ん被由代]/.test(sentence) ? mentionsInCjk(sentence, place === 'field') : [];
      return inCjk.length > 0 ? inCjk : mentionsInSentence(sentence, place);
    });
}

const LINK_FIELDS = [
  ['supersedes', 'Supersedes'],
  ['supersededBy', 'Superseded by'],
  ['amends', 'Amends'],
  ['amendedBy', 'Amended by'],
] as const;

function mentionsInField(verb: string, value: string): Mention[] {
  // A path is taken whole: its words are a title's, and say nothing of the link.
  if (!/^[^\s[\]]+\.md(?:#\S+)?$/.test(value)) return mentionsInText(`${verb} ${value}`, 'field');
  const direction = verb.endsWith('by') ? 'superseded-by' : 'supersedes';
  return [{ direction, target: value, partial: verb.startsWith('Amend'), formal: true }];
}

/** Every place where a record says that it replaces another or was replaced. */
export function mentionsOf(title: string, { fields, prose }: Parts): Mention[] {
  const status = fields.status ?? '';
  const partlyByStatus = statesPartialReplacement(status);
  const inStatus = mentionsInText(statusLines(status).join('\n\n'), 'field');
  const inFields = LINK_FIELDS.flatMap(([name, verb]) =>
    (fields[name]?.split('\n') ?? []).flatMap((value) => mentionsInField(verb, value.replace(/^[-*+] /, ''))),
  );
  const inProse = mentionsInText([title, '', ...prose.map((line) => line.text)].join('\n'), 'prose');
  const wholly = statusOf(status) === 'superseded' && !inStatus.some(({ direction }) => direction === 'superseded-by');
  // A status with no target is completed by a later sentence.
  const completed = [...inFields, ...inProse].map((mention) =>
    mention.direction === 'superseded-by' && (wholly || partlyByStatus) ? { ...mention, partial: !wholly } : mention,
  );
  const unnamed: Mention = { direction: 'superseded-by', target: '', partial: true, formal: true };
  return [...inStatus, ...completed, ...(partlyByStatus ? [unnamed] : [])];
}
