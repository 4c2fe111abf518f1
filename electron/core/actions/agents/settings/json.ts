// The package's default entry is UMD, whose inner `require` calls do not survive bundling.
import {
  findNodeAtLocation,
  parse,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser/lib/esm/main.js';
import { lineEndOf } from '#shared/markdown/lines';
import { lineEndAt, lineStartAt, type NodePath, removeLines, splice, type Syntax } from './setting';

// The library's own `modify` reformats the lines beside an edit, so only its tree is used.

const OPTIONS = { allowTrailingComma: true };
const endOf = (node: Node) => node.offset + node.length;
const indentAt = (text: string, offset: number) => /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))![0];
const startsLine = (text: string, offset: number) => text.slice(lineStartAt(text, offset), offset).trim() === '';
const nodeAt = (text: string, path: NodePath) => findNodeAtLocation(parseTree(text, [], OPTIONS)!, [...path])!;

/** The offset of the comma that follows a member, past any comments. */
function commaAfter(text: string, member: Node): number | null {
  const gap = /(?:\s|\/\/[^\n]*\n|\/\*[^]*?\*\/)*/y;
  gap.lastIndex = endOf(member);
  gap.exec(text);
  return text[gap.lastIndex] === ',' ? gap.lastIndex : null;
}

export const jsonSyntax: Syntax = {
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, OPTIONS);
    if (!errors[0]) return value;
    const fault = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
    throw new Error(`${fault.toLowerCase()} on line ${text.slice(0, errors[0].offset).split('\n').length}`);
  },

  insert(text, parent, key, value) {
    const container = nodeAt(text, parent);
    const last = container.children?.at(-1);
    const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const label = key === null ? '' : `${JSON.stringify(key)}: `;
    const onLines = (indent: string) =>
      `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll('\n', lineEndOf(text) + indent);
    if (!last) {
      const isSpread = text.slice(container.offset, endOf(container)).includes('\n');
      const member = isSpread ? onLines(indentAt(text, container.offset) + unit) : label + JSON.stringify(value);
      const at = isSpread ? lineEndAt(text, container.offset) : container.offset + 1;
      return splice(text, at, at, member);
    }
    if (!startsLine(text, last.offset))
      return splice(text, endOf(last), endOf(last), `, ${label}${JSON.stringify(value)}`);
    const comma = commaAfter(text, last);
    const after = comma === null ? endOf(last) : comma + 1;
    // A comment at the end of the last member's line stays with that member.
    const lineEnd = lineEndAt(text, after);
    const at =
      /^\s*(\/\/.*|\/\*.*\*\/\s*)?$/.test(text.slice(after, lineEnd)) && lineEnd < endOf(container) ? lineEnd : after;
    const member = onLines(indentAt(text, last.offset));
    return comma === null
      ? splice(splice(text, at, at, member), after, after, ',')
      : splice(text, at, at, `${member},`);
  },

  remove(text, path) {
    const node = nodeAt(text, path);
    const member = node.parent!.type === 'property' ? node.parent! : node;
    const siblings = member.parent!.children!;
    const previous = siblings[siblings.indexOf(member) - 1];
    const comma = commaAfter(text, member);
    const end = comma === null ? endOf(member) : comma + 1;
    let rest: string;
    if (!startsLine(text, member.offset)) {
      rest = splice(text, member.offset - (previous && text[member.offset - 1] === ' ' ? 1 : 0), end);
    } else if (text.slice(end, lineEndAt(text, end)).trim() === '') rest = removeLines(text, member.offset, end);
    else {
      const before = text.slice(0, member.offset).trimEnd();
      const followsComment = before.slice(lineStartAt(before, before.length)).includes('//');
      rest = splice(text, followsComment ? member.offset : before.length, end);
    }
    const spare = previous && comma === null ? commaAfter(rest, previous) : null;
    return spare === null ? rest : splice(rest, spare, spare + 1);
  },
};
