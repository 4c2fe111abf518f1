import { cueAround } from './cues';
import { type Mention, pathIn, type Piece } from './mention';

const BRANCH = /[├└]|[|`+]-- /;
const ROW = /^([\s│├└─|`+*-]*)([^\s,:#]+)/u;

/** Whether the lines of a code block draw folders and files, with branches or by indenting. */
export function isDiagram(lines: readonly Piece[]): boolean {
  return (
    lines.some(({ text }) => BRANCH.test(text)) || lines.filter(({ text }) => /^\s*\S+\/(?:\s|$)/.test(text)).length > 1
  );
}

/** Each row's path, with the row that it hangs from. */
export function mentionsInDiagram(lines: readonly Piece[], top: Mention | undefined): Mention[] {
  const above: { indent: number; mention: Mention | null }[] = [];
  return lines.flatMap(({ text, start }) => {
    const [opening, branches = '', name] = ROW.exec(text) ?? [];
    if (!opening || !name) return [];
    const indent = branches.length;
    while (above.length > 0 && above.at(-1)!.indent >= indent) above.pop();
    const path = pathIn({ text: name, start: start + indent }, 'diagram');
    const cue = cueAround(text, indent, opening.length);
    // What hangs from a pattern, such as `<feature>/`, shows a form.
    const isOfPattern = above.slice(1).some(({ mention }) => !mention);
    const isRead = path?.form === 'diagram' && cue !== 'absent' && !isOfPattern;
    const mention = isRead ? { ...path, parent: above.at(-1)?.mention ?? top, doubt: cue } : null;
    above.push({ indent, mention });
    return mention ?? [];
  });
}
