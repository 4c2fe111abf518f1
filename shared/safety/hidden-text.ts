export type HiddenKind = 'zero-width' | 'direction' | 'tag' | 'control' | 'comment';

/** A run of text. The `text` of all segments, joined, is the source. */
export interface Segment {
  readonly text: string;
  /** Set where a reader of the rendered text would see nothing. */
  readonly hidden?: HiddenKind;
  /** What to show in its place: code points, the words that tag characters spell, or the comment. */
  readonly revealed?: string;
}

const CANDIDATES =
  // oxlint-disable-next-line no-control-regex, no-misleading-character-class -- finding these is the point
  /<!--|[\u{e0000}-\u{e007f}]+|[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]+|[\u00ad\u034f\u115f\u1160\u180e\u200b-\u200d\u2060-\u2064\u206a-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff9-\ufffb\u{e0100}-\u{e01ef}]+|[\u0000-\u0008\u000b\u000e-\u001f\u007f-\u009f]+/gu;

/** A pattern that names a Unicode property is slow to make, so it waits inside a function until it is needed. */
const endsInEmoji = (text: string) => /[\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u.test(text);
const JOINING_SCRIPT = /[\u0600-\u08ff\u0900-\u0dff\u1000-\u109f\u1780-\u18af]$/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/u;

const spell = (tags: string) => Array.from(tags, (tag) => String.fromCodePoint(tag.codePointAt(0)! - 0xe0000)).join('');

/** Emoji, Persian, Indic and Hebrew writing need some of these characters, and a file may open with a byte-order mark. */
function isOrdinary(text: string, start: number, run: string): boolean {
  const before = text.slice(Math.max(0, start - 2), start);
  const after = text.slice(start + run.length, start + run.length + 2);
  if (run === '\ufeff') return start === 0;
  if (run === '\ufe0f' || run === '\ufe0e') return /\p{Emoji}$/u.test(before) || /[^\p{L}\s]$/u.test(before);
  if (run === '\u200d' || run === '\ufe0f\u200d') {
    if (endsInEmoji(before) && /^\p{Extended_Pictographic}/u.test(after)) return true;
  }
  if (run === '\u200c' || run === '\u200d') return JOINING_SCRIPT.test(before);
  if (run === '\u200e' || run === '\u200f') return RIGHT_TO_LEFT.test(before + after);
  if (run === '\u00ad') return /\p{L}$/u.test(before) && /^\p{L}/u.test(after);
  if (/^[\u{e0100}-\u{e01ef}]$/u.test(run)) return /\p{Script=Han}$/u.test(before);
  return before === '\u{1f3f4}' && /^[\u{e0061}-\u{e007a}]{4,6}\u{e007f}$/u.test(run);
}

function codePoints(run: string): string {
  const all = Array.from(run, (one) => `U+${one.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`);
  return all.length > 6 ? `${all.slice(0, 6).join(' ')} and ${all.length - 6} more` : all.join(' ');
}

function describe(run: string): Segment {
  if (/^[\u{e0000}-\u{e007f}]/u.test(run)) {
    return { text: run, hidden: 'tag', revealed: spell(run).replace(/[^ -~]/g, '') || codePoints(run) };
  }
  const direction = /^[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/.test(run);
  const hidden = direction ? 'direction' : run < '\u00a0' ? 'control' : 'zero-width';
  return { text: run, hidden, revealed: codePoints(run) };
}

/** Blanks out closed fences and code spans, where a comment is shown like any other text. */
function withoutCode(text: string): string {
  return text.replace(/^ {0,3}(```|~~~)[^]{0,20000}?^ {0,3}\1|(?<![\\`])`[^`\n]{1,500}`(?!`)/gm, (code) =>
    ' '.repeat(code.length),
  );
}

/** Splits a text into what can be seen and what cannot, so that a screen can reveal the second. */
export function splitHidden(text: string): Segment[] {
  const segments: Segment[] = [];
  const prose = text.includes('<!--') ? withoutCode(text) : text;
  const candidates = new RegExp(CANDIDATES);
  let from = 0;
  for (let match = candidates.exec(text); match; match = candidates.exec(text)) {
    const { index, 0: run } = match;
    let segment: Segment;
    if (run === '<!--') {
      if (prose[index] !== '<') continue;
      const close = text.indexOf('-->', index + 4);
      const comment = text.slice(index, close < 0 ? text.length : close + 3);
      const revealed = comment.replace(CANDIDATES, (inner) =>
        inner === '<!--' ? inner : `‹${describe(inner).revealed}›`,
      );
      segment = { text: comment, hidden: 'comment', revealed };
    } else if (isOrdinary(text, index, run)) continue;
    else segment = describe(run);
    if (index > from) segments.push({ text: text.slice(from, index) });
    segments.push(segment);
    from = candidates.lastIndex = index + segment.text.length;
  }
  if (from < text.length) segments.push({ text: text.slice(from) });
  return segments;
}

/** The text as a model reads it: tag characters spelled out, and other invisible ones dropped. */
export function asModelReads(text: string): string {
  return text.replace(CANDIDATES, (run) => {
    if (run === '<!--') return run;
    return run.codePointAt(0)! >= 0xe0000 && run.codePointAt(0)! <= 0xe007f ? ` ${spell(run)} ` : '';
  });
}
