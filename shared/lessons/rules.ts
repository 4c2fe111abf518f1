import { groupBy } from '../collections';
import { type Ban, bansOf, breaking, isTool } from './bans';
import type { Work } from './deeds';
import { type Gist, gistOf, type Remark, sentencesOf } from './remarks';
import { countShared, likeness, plainOf, termsOf } from './terms';
import { ALIKE, type Topic } from './topics';

/** What an entry of the memory asks of agents. */
export interface Rule {
  readonly gists: readonly Gist[];
  readonly bans: readonly Ban[];
}

/** An entry's point is made early. */
const MOST_SENTENCES = 3;
/** With more terms than this that the person never uses for a theme, an entry is about some special case of it. */
const MOST_FOREIGN = 2;
const INSTRUCTING =
  /^(?:\S+ ){0,2}?(?:add|write|run|keep|update|check|fix|make|create|look|search|remove|delete|follow|review|read|open|ask|be|leave|handle|reuse|test|verify|before|after|when|no)\b|\b(?:must|should|needs?|every|always)\b/;

export function ruleOf(text: string): Rule {
  const sentences = /^\s*(?:```|~~~|\|)/.test(text)
    ? []
    : sentencesOf(text.replace(/\s*\n\s*/g, ' ')).slice(0, MOST_SENTENCES);
  const gists = sentences.map((sentence) => {
    const gist = gistOf(sentence);
    // "Added tests for the parser" has the words of a theme, and asks for nothing.
    return gist.force > 0 || INSTRUCTING.test(plainOf(sentence)) ? gist : { ...gist, themes: [] };
  });
  return { gists, bans: sentences.flatMap(bansOf) };
}

function restates(remark: Remark, rule: Gist): boolean {
  const shared = countShared(remark.terms, rule.terms);
  const alike = likeness(remark.terms, rule.terms);
  if (shared > 1 && alike >= ALIKE) return true;
  if (remark.force === 0 && remark.frames.length === 0) return false;
  if (alike === 1 || (shared === remark.terms.length && (shared > 1 || rule.terms.length <= 3))) return true;
  const choice = remark.frames.find((frame) => frame.startsWith('use ') && rule.frames.includes(frame));
  return choice !== undefined && (isTool(choice.slice(4)) || rule.terms.length === 1);
}

export interface Echoes {
  /** The remarks that say the rule again. A routine that is asked for again is only being used. */
  readonly remarks: readonly Remark[];
  /** The topics of which it says all that there is to say. */
  readonly topics: readonly Topic[];
}

/** Gives the function that finds where the person has said what a rule says. */
export function echoesIn(all: readonly Topic[]): (rule: Rule) => Echoes {
  const memberships = groupBy(
    all.flatMap((topic) => topic.remarks.map((remark) => ({ topic, remark }))),
    ({ remark }) => remark,
  );
  const byTerm = groupBy(
    [...memberships.keys()].flatMap((remark) => remark.terms.map((term) => ({ term, remark }))),
    ({ term }) => term,
  );
  const themed = all.flatMap((topic) => {
    if (!topic.theme) return [];
    const wording = termsOf(plainOf(topic.theme.text));
    const spoken = [...wording, ...topic.remarks.flatMap(({ terms }) => terms)];
    return { topic, key: topic.theme.key, wording, known: new Set(spoken.map((term) => term.replace('!', ''))) };
  });
  const holds = ({ key, wording, known }: (typeof themed)[number], { themes, terms }: Gist) =>
    themes.includes(key)
      ? terms.filter((term) => !known.has(term.replace('!', ''))).length <= MOST_FOREIGN
      : likeness(terms, wording) >= ALIKE;

  return ({ gists }) => {
    const near = new Set(
      gists.flatMap(({ terms }) => terms.flatMap((term) => byTerm.get(term) ?? [])).map(({ remark }) => remark),
    );
    const restating = [...near].filter((remark) => gists.some((gist) => restates(remark, gist)));
    const themes = themed.filter((each) => gists.some((gist) => holds(each, gist))).map(({ topic }) => topic);
    const touched = groupBy(
      restating.flatMap((remark) => memberships.get(remark)!),
      ({ topic }) => topic,
    );
    const others = [...touched].flatMap(([topic, own]) => (2 * own.length >= topic.remarks.length ? topic : []));
    const routines = new Set(themes.flatMap(({ theme, remarks }) => (theme!.kind === 'routine' ? remarks : [])));
    const remarks = new Set([...restating, ...themes.flatMap((topic) => topic.remarks)]);
    return {
      remarks: [...remarks].filter((remark) => !routines.has(remark)),
      topics: [...new Set([...themes, ...others])],
    };
  };
}

/** The times of the tool calls that go against a rule, and that the person had not just asked for. */
export function breachesOf({ bans }: Rule, work: readonly Work[]): string[] {
  const tests = bans.map((ban) => ({ ban, isBroken: breaking(ban) }));
  return work.flatMap(({ asked, calls }) => {
    const isAsked = (words: readonly string[]) => {
      const terms = termsOf(plainOf(words.join(' '))).filter((term) => term !== 'git');
      return terms.length > 0 && countShared(terms, asked) === terms.length;
    };
    const isBreach = (deed: Work['calls'][number]['deeds'][number]) =>
      tests.some(({ ban, isBroken }) => isBroken(deed) && !isAsked(ban.isChoice ? deed.words.slice(0, 1) : ban.words));
    return calls.filter(({ deeds }) => deeds.some(isBreach)).map(({ at }) => at);
  });
}
