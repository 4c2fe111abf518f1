import { isCollection, isMap, isNode, isPair, isScalar, type Node, parse, parseDocument, stringify } from 'yaml';
import { lineEndOf } from '#shared/markdown/lines';
import { lineEndAt, lineStartAt, type NodePath, removeLines, splice, type Syntax } from './setting';

// Writing a parsed document back changes its quoting and indents, so only its offsets are used.

function nodeAt(text: string, path: NodePath): Node | null {
  const document = parseDocument(text);
  const node = path.length === 0 ? document.contents : document.getIn(path, true);
  return isNode(node) ? node : null;
}

const startOf = (member: unknown): number => ((isPair(member) ? member.key : member) as Node).range![0];

/** Where a member's own text ends, before any comments and blank lines. */
function endOf(text: string, member: unknown): number {
  if (isPair(member)) return endOf(text, member.value ?? member.key);
  if (isCollection(member) && !member.flow) return endOf(text, member.items.at(-1));
  return text.slice(0, (member as Node).range![1]).trimEnd().length;
}

const columnOf = (text: string, offset: number) => offset - lineStartAt(text, offset);

export const yamlSyntax: Syntax = {
  parse: (text) => parse(text, { logLevel: 'error' }) ?? {},

  insert(text, parent, key, value) {
    const container = nodeAt(text, parent);
    const block = stringify(key === null ? [value] : { [key]: value }, { lineWidth: 0 }).trimEnd();
    const addLines = (after: number, column: number) => {
      const at = lineEndAt(text, after);
      return splice(text, at, at, `\n${block}`.replaceAll('\n', lineEndOf(text) + ' '.repeat(column)));
    };
    if (!isCollection(container)) {
      if (parent.length === 0) return text.trim() === '' ? `${block}\n${text}` : addLines(text.trimEnd().length, 0);
      // A key with nothing after it.
      const line = text.slice(lineStartAt(text, startOf(container)));
      return addLines(startOf(container), line.search(/\S/) + 2);
    }
    const last = container.items.at(-1);
    if (!container.flow) return addLines(endOf(text, last), columnOf(text, container.range![0]));
    const at = last ? endOf(text, last) : container.range![0] + 1;
    return splice(text, at, at, `${last ? ', ' : ''}${key === null ? '' : `${key}: `}${JSON.stringify(value)}`);
  },

  remove(text, path) {
    const container = nodeAt(text, path.slice(0, -1));
    if (!isCollection(container)) return text;
    const step = path.at(-1);
    const index = isMap(container)
      ? container.items.findIndex(({ key }) => isScalar(key) && key.value === step)
      : Number(step);
    const [previous, member, next] = [-1, 0, 1].map((shift) => container.items[index + shift]);
    if (!container.flow) return removeLines(text, startOf(member), endOf(text, member));
    if (previous) return splice(text, endOf(text, previous), endOf(text, member));
    return splice(text, startOf(member), next ? startOf(next) : endOf(text, member));
  },
};
