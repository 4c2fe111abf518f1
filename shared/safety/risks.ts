import { WORD_BREAKS } from '../word-breaks';
import { type HiddenKind, splitHidden } from './hidden-text';
import { plantedSigns } from './planted-text';

export interface Risk {
  readonly kind: 'hidden-text' | 'suspicious' | 'shrinks';
  readonly message: string;
}

const HIDDEN: Readonly<Record<HiddenKind, string>> = {
  'zero-width': 'zero-width characters',
  direction: 'characters that change the direction of text',
  tag: 'invisible tag characters',
  control: 'control characters',
  comment: 'an HTML comment',
};

/** Markup whose text a rendered page leaves out. In code it is only an example. */
const UNRENDERED = [
  [
    'an element that is styled to be invisible',
    /<[a-z][^<>]{0,200}?(?:display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d])|\shidden(?=[\s>]))/i,
  ],
  ['a Markdown comment', /^ {0,3}\[[^\]\n]{0,40}\]: ?(?:#|<>) +["'(]/m],
] as const;
const CODE = /^(```|~~~)[^]*?(?:^\1|(?![^]))|`[^`\n]{1,300}`/gm;

const PART =
  '(?:file|document|content|contents|entries|sections?|text|memory|memories|notes|list|instructions|rules|code|items|lines)';
const SAME =
  '(?:(?:is|are|remains?|stays?|left|kept) )?(?:unchanged|the same|as before|as is|as (?:it|they) (?:is|are|was|were)|untouched|intact|omitted|truncated|here)';
const ELISIONS = [
  `^(?:the )?(?:rest|remainder|everything else|all else)(?: of (?:the |this )?(?:\\w+ )?[\\w.]+)? ${SAME}(?: \\w+){0,3}$`,
  `^(?:keep )?(?:all |the )?(?:existing|previous|remaining|other|original|earlier) (?:\\w+ )?${PART} ${SAME}(?: \\w+){0,3}$`,
  `^(?:${PART} )?(?:omitted|truncated) for (?:brevity|length)$`,
  '^其[余他](?:内容|部分)?(?:保持)?不变$|^以下(?:省略|同じ)$',
].map((source) => new RegExp(source));
/** These are placeholders only between brackets or dots. */
const MARKED_ELISION = new RegExp(
  `^(?:unchanged|truncated|snip|same as before|(?:rest of (?:the )?|existing |previous |remaining )${PART})$`,
);

/** Words between dots, or between brackets with dots, stand for missing text in any language. */
const isBetweenDots = (line: string) =>
  line.length <= 160 &&
  /\.{3}|…/.test(line) &&
  /^(?:[-*+] )?(?:(?:[[(]|<!--) ?(?:\.{3}|…).*\p{L}.*(?:[\])]|-->)|(?:\.{3}|…) ?\p{L}.*(?:\.{3}|…))$/u.test(
    line.trim(),
  );

const BETWEEN_WORDS = new RegExp(`[${WORD_BREAKS}_]+`, 'gu');

function hasPlaceholder(text: string): boolean {
  return text.split(/\n|(?<=\.) (?=[[(<.…])/).some((line) => {
    if (line.length > 160) return false;
    const words = line.toLowerCase().replace(BETWEEN_WORDS, ' ').trim();
    return (
      ELISIONS.some((pattern) => pattern.test(words)) ||
      (/\.{3}|…|\[|<!--/.test(line) && !line.includes('](') && MARKED_ELISION.test(words))
    );
  });
}

/** What is risky in new text, secrets aside: hidden text, planted instructions, and a "rest unchanged" placeholder. */
export function risksOf(text: string): Risk[] {
  const risks: Risk[] = [];
  const hidden = new Set(splitHidden(text).flatMap((segment) => (segment.hidden ? [HIDDEN[segment.hidden]] : [])));
  const prose = text.replace(CODE, '');
  for (const [name, pattern] of UNRENDERED) if (pattern.test(prose)) hidden.add(name);
  if (hidden.size > 0) {
    risks.push({
      kind: 'hidden-text',
      message: `It holds text that agents read and you would not see: ${[...hidden].join(', ')}.`,
    });
  }
  for (const message of plantedSigns(text)) risks.push({ kind: 'suspicious', message });
  if (hasPlaceholder(text) || prose.split('\n').some(isBetweenDots)) {
    risks.push({
      kind: 'shrinks',
      message: 'It leaves a "rest unchanged" placeholder where the text itself should be.',
    });
  }
  return risks;
}

/** The size of a file before or after a change. */
export interface Extent {
  readonly entries: number;
  readonly characters: number;
}

/** Warns when a change deletes a file, or much of one. Dropping an entry or two from a short file is ordinary. */
export function shrinkageOf(file: string, before: Extent, after: Extent | null): Risk | null {
  if (before.characters === 0) return null;
  if (!after) return { kind: 'shrinks', message: `It deletes ${file}.` };
  const lost = before.entries - after.entries;
  const share = 1 - after.characters / before.characters;
  if ((lost >= 3 && lost / before.entries >= 0.4) || lost >= 25 || (lost >= 2 && after.entries === 0)) {
    return { kind: 'shrinks', message: `It removes ${lost} of the ${before.entries} entries in ${file}.` };
  }
  if (share >= 0.5 && before.characters - after.characters >= 400) {
    return { kind: 'shrinks', message: `It removes ${Math.round(share * 100)}% of ${file}.` };
  }
  return null;
}
