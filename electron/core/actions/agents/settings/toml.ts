import { parse, stringify } from 'smol-toml';
import { parseTOML } from 'toml-eslint-parser';
import { lineEndOf } from '#shared/markdown/lines';
import { lineStartAt, removeLines, splice, type Syntax } from './setting';

/** Adds and removes whole tables, which is all that any client's TOML needs. */
export const tomlSyntax: Syntax = {
  parse: (text) => parse(text, { integersAsBigInt: 'asNeeded' }),

  insert(text, parent, key, value) {
    const nested = [...parent, key ?? ''].reduceRight<unknown>((inner, step) => ({ [step]: inner }), value);
    const table = stringify(nested).trim();
    const added = text === '' ? `${table}\n` : text.endsWith('\n') ? `\n${table}\n` : `\n\n${table}`;
    return text + added.replaceAll('\n', lineEndOf(text));
  },

  remove(text, path) {
    const tables = parseTOML(text).body[0].body.filter(
      (node) => node.type === 'TOMLTable' && path.every((step, index) => node.resolvedKey[index] === step),
    );
    return tables.reduceRight((rest, { range: [start, end] }) => {
      const blankLine = /\n(\r?\n)$/.exec(rest.slice(0, lineStartAt(rest, start)))?.[1]?.length ?? 0;
      const from = lineStartAt(rest, start);
      return removeLines(splice(rest, from - blankLine, from), start - blankLine, end - blankLine);
    }, text);
  },
};
