import { decodeTarget } from '../../markdown/link-target';
import { IMPORT, LINK_TARGET, SENDS_READER } from '../references/references';
import { mentionsInCommands } from './commands';
import { cueAround } from './cues';
import { hasExtension, type Mention, pathIn, type Piece } from './mention';

const LONGEST_LINE = 5000;
const OPENS_LINE = /^\s*(?:[-*+]|\d+[.)]|\|)\s*[*_`]*$/;
const WORD = /[^\s`*"'“”<>()[\]|,;\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]+/gu;

const blank = (text: string) => ' '.repeat(text.length);
const isPathLike = (word: string) => /[/\\]/.test(word) || hasExtension(word);

function linkTo(target: string, start: number): Mention[] {
  // Cursor writes its links as `mdc:path`.
  const [, scheme = '', written = ''] = /^(mdc:)?([^#?]*)/.exec(target)!;
  if (!written || /^(?:[a-z][a-z\d+.-]*:|\/\/|~)|[<{$*…]/i.test(written)) return [];
  const name = decodeTarget(written).replace(/^(?:\.?\/)+|\/+$/g, '');
  return name ? [{ kind: 'path', written, start: start + scheme.length, name: name.normalize(), form: 'link' }] : [];
}

/** What one line outside a code block names: in links, in code spans, and in plain words. */
export function mentionsInProse({ text: whole, start }: Piece): Mention[] {
  const text = whole.slice(0, LONGEST_LINE);
  const found: Mention[] = [];
  /** The words round `from` and `to` say how the mentions are meant. */
  function add(mentions: readonly Mention[], from: number, to: number) {
    if (mentions.length === 0) return;
    const cue = cueAround(text, from, to);
    if (cue !== 'absent') found.push(...mentions.map((mention) => ({ ...mention, doubt: cue })));
  }
  function formAt(at: number, otherwise: Mention['form']): Mention['form'] {
    const before = text.slice(0, at);
    return OPENS_LINE.test(before) ? 'listed' : SENDS_READER.test(before) ? 'read' : otherwise;
  }

  // Each pass blanks what it has read, so that offsets hold and nothing is read twice.
  const prose = text.replace(/`[^`]+`/g, blank);
  let rest = text;
  for (const { 0: link, 1: angled, 2: bare, index } of prose.matchAll(LINK_TARGET)) {
    const [from, to] = [Math.max(0, prose.lastIndexOf('[', index)), index + link.length];
    add(linkTo(angled ?? bare!, start + index + (angled ? 3 : 2)), from, to);
    rest = rest.slice(0, from) + blank(rest.slice(from, to)) + rest.slice(to);
  }
  rest = rest.replace(/`([^`]+)`/g, (span, code: string, at: number) => {
    const piece = { text: code, start: start + at + 1 };
    const path = isPathLike(code) && pathIn(piece, formAt(at, 'named'));
    add(/\s/.test(code) ? mentionsInCommands([piece]) : path ? [path] : [], at, at + span.length);
    return blank(span);
  });
  rest = rest.replace(IMPORT, (word, target: string, at: number) => {
    add(linkTo(target, start + at + 1), at, at + word.length);
    return blank(word);
  });
  for (const { 0: run, index } of rest.matchAll(WORD)) {
    const word = run.replace(/[.:!?]+$/, '');
    const isCutShort = /[*<[]/.test(text[index + run.length] ?? '') && !hasExtension(word);
    const path =
      (hasExtension(word) || word.endsWith('/')) && !isCutShort && pathIn({ text: word, start: start + index }, 'word');
    add(path ? [path] : [], index, index + word.length);
  }
  return found.sort((a, b) => a.start - b.start);
}
