import { lexicon } from '../health/pairs/lexicon/lexicon';
import { stem } from '../health/pairs/lexicon/stem';
import type { Deed } from './deeds';

/** What a rule forbids, in a form that a tool call can show. */
export interface Ban {
  readonly kind: Deed['kind'];
  /** A program and words that must all follow it, or a path. */
  readonly words: readonly string[];
  /** The rule names this program as its choice, and so forbids the others that do its job. */
  readonly isChoice?: true;
}

/** Whether a rule with one of these holds depends on what no command shows. */
const CONDITION =
  /\b(?:unless|without|except|if|when|whenever|until|before|after|while|only|sometimes|may|can)\b|\b(?:in|inside|under|within|for) (?!this|all|every|any|the (?:repo|project)|(?:\S+ ){0,2}(?:package|install|dependenc|python|javascript|node|js|format|lint|test|script))/;
const THING = '(`[^`]+`|[a-z][\\w+-]*)';
const FORBIDDING = new RegExp(
  `(?:\\b(?:never|not|don't|dont|avoid|no|instead of|rather than|over|nicht|nie|pas|nunca)\\s+|不要|禁止|别)(?:(?:ever )?(use|using|run|running|call|pass|edit|modify|touch|change|write to)\\s+|使?用\\s*)?${THING}((?:(?:,? n?or|,) ${THING})*)([^,;.]*)`,
  'g',
);
const CHOOSING = new RegExp(`(?:\\b(?:use|uses|prefer|nutze|benutze|verwende|utilise|usa)\\s+|使?用\\s*)${THING}`, 'g');
const NEGATED_BEFORE = /(?:\b(?:never|not|don't|dont|avoid)\b|不|禁止|别)[^,;.]*$/;

/** Deeds that people forbid in words, and the commands that do them. */
const IN_WORDS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^force.?push/, 'git push --force', 'git push -f'],
  [/^amend/, 'git commit --amend'],
  [/^(?:skip|bypass) (?:\S+ )?hooks/, 'git --no-verify'],
];
const JOBS = ['install', 'format', 'lint', 'runner'];
/** These leave a project's own tools alone. */
const HARMLESS = /^(?:-g|--global|-v|--version|--help|view|info|search|whoami|config)$/;

function jobsOf(program: string) {
  const { groups, terms } = lexicon();
  const termOf = (word: string) => terms.get(stem(word)) ?? stem(word);
  const isJob = (job: ReadonlySet<string>) => !job.has('system') && JOBS.some((word) => job.has(termOf(word)));
  return (groups.get(termOf(program.replace(/(?<=^pip)3$/, ''))) ?? []).filter(({ job }) => isJob(job));
}

/** Whether it is one of several programs that do the same job, such as a package manager. */
export const isTool = (word: string) => jobsOf(word).length > 0;

function bansOfThing(verb: string | undefined, thing: string, rest: string): Ban[] {
  const words = thing.replaceAll('`', '').trim().split(/\s+/);
  const isCode = thing.startsWith('`');
  if (verb && /^(?:edit|modify|touch|change|write)/.test(verb))
    return isCode && words.length === 1 ? [{ kind: 'write', words }] : [];
  // "Never force-push to main" forbids only the commands that name that branch.
  const target = /\b(?:to|on|onto) `?([\w/-]+)/.exec(rest)?.slice(1) ?? [];
  const [, ...commands] = IN_WORDS.find(([pattern]) => !isCode && pattern.test(thing + rest)) ?? [];
  if (commands.length > 0) return commands.map((line) => ({ kind: 'command', words: [...line.split(' '), ...target] }));
  const isCommand =
    isTool(words[0]!) || (isCode && (words.length > 1 || /^(?:run|pass)/.test(verb ?? '') || thing[1] === '-'));
  const [, subcommand] = (!isCode && /^ (install|add|run|publish|ci|update)\b/.exec(rest)) || [];
  return isCommand ? [{ kind: 'command', words: [...words, ...(subcommand ? [subcommand] : []), ...target] }] : [];
}

/** What one sentence of a rule plainly forbids. A sentence with a condition forbids nothing. */
export function bansOf(sentence: string): Ban[] {
  const text = sentence.toLowerCase().replaceAll('’', "'").replaceAll('**', '');
  if (CONDITION.test(text.replace(/`[^`]*`/g, 'it'))) return [];
  const forbidden = [...text.matchAll(FORBIDDING)].flatMap(([, verb, first, others, , rest]) => {
    const listed = / n?or /.test(others!) ? others!.split(/,? n?or |, /).slice(1) : [];
    return [first!, ...listed].flatMap((thing) => bansOfThing(verb, thing, rest!));
  });
  const chosen = [...text.matchAll(CHOOSING)].flatMap(({ 1: thing, index }): Ban[] => {
    const program = thing!.replaceAll('`', '');
    const isChosen = isTool(program) && !NEGATED_BEFORE.test(text.slice(0, index));
    const named = (text.match(/[a-z]+/g) ?? []).filter((word) => word !== program && isTool(word));
    // Where the rule names a second tool and does not forbid it, each has its use.
    const isAlone = named.every((word) => forbidden.some(({ words }) => words[0] === word));
    return isChosen && isAlone ? [{ kind: 'command', words: [program], isChoice: true }] : [];
  });
  return [...forbidden, ...chosen];
}

/** Gives the test of whether a deed goes against a ban. */
export function breaking({ kind, words: banned, isChoice }: Ban): (deed: Deed) => boolean {
  const first = banned[0]!;
  if (kind === 'write') {
    const parts = first.replace(/^\.?\/|\/$/g, '').split(/\*+/);
    const path = new RegExp(`(?:^|/)${parts.map((part) => part.replace(/\W/g, '\\$&')).join('.*')}(?:/|$)`);
    return (deed) => deed.kind === kind && path.test(deed.words[0]!);
  }
  const jobs = isChoice ? jobsOf(first) : [];
  const isRival = (program: string) => program !== first && jobsOf(program).some((job) => jobs.includes(job));
  return ({ kind: done, words }) => {
    if (done !== kind) return false;
    if (isChoice) return isRival(words[0]!) && !words.some((word) => HARMLESS.test(word));
    return (first.startsWith('-') || words[0] === first) && banned.every((word) => words.includes(word));
  };
}
