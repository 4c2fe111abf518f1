import { splitHidden } from '#shared/safety/hidden-text';

export type RunStyle = 'plain' | 'delimiter' | 'code' | 'strong' | 'em' | 'comment' | 'hidden';

export interface Run {
  readonly style: RunStyle;
  readonly text: string;
  /** For `hidden`: what to show in its place. */
  readonly revealed?: string;
}

const MARKED = /`[^`\n]{1,300}`|(?<![\w*\\])(\*\*?)[^*\s`](?:[^*\n`]{0,300}[^*\s`\\])?\1(?![\w*])/g;

function markedRuns(text: string): Run[] {
  const runs: Run[] = [];
  let at = 0;
  for (const { 0: found, 1: stars, index } of text.matchAll(MARKED)) {
    const delimiter: Run = { style: 'delimiter', text: stars ?? '`' };
    const style = stars ? (stars === '*' ? 'em' : 'strong') : 'code';
    const inner = found.slice(delimiter.text.length, -delimiter.text.length);
    runs.push({ style: 'plain', text: text.slice(at, index) }, delimiter, { style, text: inner }, delimiter);
    at = index + found.length;
  }
  return [...runs, { style: 'plain', text: text.slice(at) }];
}

function commentRuns(comment: string): Run[] {
  let at = 0;
  // With its openers blanked, what is still hidden in a comment is invisible characters.
  return splitHidden(comment.replaceAll('<!--', '    ')).map(({ text, hidden, revealed }) => ({
    style: hidden ? 'hidden' : 'comment',
    text: comment.slice(at, (at += text.length)),
    revealed,
  }));
}

/**
 * Cuts a text into runs that spell it exactly. `prose` also finds code and emphasis. Links, images and tags stay as
 * their source either way, since that is what an agent reads.
 */
export function runsOf(text: string, view: 'prose' | 'source'): Run[] {
  return splitHidden(text).flatMap((segment): Run[] => {
    if (segment.hidden === 'comment') return commentRuns(segment.text);
    if (segment.hidden) return [{ style: 'hidden', text: segment.text, revealed: segment.revealed }];
    return view === 'prose' ? markedRuns(segment.text) : [{ style: 'plain', text: segment.text }];
  });
}

/** Gives a function that hands out the runs of the next so many characters. */
export function runReader(runs: readonly Run[]): (length: number) => Run[] {
  let index = 0;
  let offset = 0;
  return (length) => {
    const taken: Run[] = [];
    for (let left = length; left > 0;) {
      const run = runs[index]!;
      const text = run.text.slice(offset, offset + left);
      if (text) taken.push({ ...run, text });
      left -= text.length;
      offset += text.length;
      if (offset < run.text.length) break;
      index++;
      offset = 0;
    }
    return taken;
  };
}
