import { LIST_MARKER, LONGEST_OPENING, type Line, cellsOf, isBlank, isRule } from '../markdown/decision-files/lines';
import { orElse } from '../or-else';

/** Fields that hold one short value, with the names they go by. */
const SHORT = {
  status: 'status|state|状態|状态|ステータス',
  date: 'date|decided|decided on|decision date|date of decision|created|日付|日期',
  updated: 'updated|last updated',
  reviewBy: 'review|review by|review date|review on|revisit|revisit by',
  people: 'deciders|decision makers|decided by|authors?|owner|who',
  supersedes: 'super[sc]edes|replaces',
  supersededBy: 'super[sc]eded by|replaced by',
  amends: 'amends|super[sc]edes in part',
  amendedBy: 'amended by',
  title: 'title',
  project: 'project',
  agent: 'agent',
  machine: 'machine',
  checkpoint: 'checkpoint',
  recordedAt: 'recorded at',
  cites: 'cites',
};

const LONG = {
  context: 'context|context and problem statement|background|problem|背景|コンテキスト',
  choice: 'decision|decisions|decision outcome|outcome|what|choice|proposal|决策|决定|決定',
  why: 'why|reason|reasons|reasoning|rationale|decision drivers|原因|理由',
  consequences:
    '(?:positive |negative )?consequences?|implications?|impact|implementation|implementation details|trade ?offs?|影响|影響|結果',
  options: 'considered options|options considered|options',
  prosAndCons: 'pros and cons(?: of (?:the )?options)?|options? details?',
  rejected:
    'rejected|rejected (?:options?|alternatives?)|alternatives?|alternatives? (?:considered|rejected)|considered alternatives|备选方案|代替案',
  evidence: 'evidence|references|sources',
};

export type FieldName = keyof typeof SHORT | keyof typeof LONG;
export type Fields = Partial<Record<FieldName, string>>;

const NAMES = Object.entries({ ...SHORT, ...LONG }).map(
  ([name, spellings]) => [name as FieldName, new RegExp(`^(?:${spellings})$`)] as const,
);

export function fieldNamed(label: string): FieldName | undefined {
  const plain = label
    .slice(0, 80)
    .toLowerCase()
    .replace(/[[(].*$/, '')
    .replace(/^\d+\.? /, '')
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
  return NAMES.find(([, pattern]) => pattern.test(plain))?.[0];
}

const LABELLED = /^(?:[-*+] +)?[*_]{0,2}([\p{L}][\p{L} -]{0,34})[*_]{0,2}[:：][*_]{0,2}[ \t]*/u;

function labelled(text: string): { name: FieldName | undefined; value: string } | null {
  const found = LABELLED.exec(text.slice(0, LONGEST_OPENING));
  return found ? { name: fieldNamed(found[1]!), value: text.slice(found[0].length) } : null;
}

export function unquote(value: string): string {
  if (/^'.*'$/.test(value)) return value.slice(1, -1).replaceAll("''", "'");
  if (!/^".*"$/.test(value)) return value;
  return orElse(value.slice(1, -1), () => JSON.parse(value) as string);
}

/** Read line by line, since people's front matter is often not valid YAML. A list gives one value a line. */
function frontMatterFields(lines: readonly Line[]): [FieldName, string][] {
  const found: [FieldName, string][] = [];
  let name: FieldName | undefined;
  for (const { text } of lines) {
    const key = /^([^\s:#-][^:]{0,40}):/.exec(text);
    const item = /^ {0,8}- /.exec(text);
    if (key) name = fieldNamed(key[1]!);
    if (!name || !(key ?? item)) continue;
    const value = text.slice((key ?? item)![0].length).trim();
    const values = /^\[[^\]]*\]$/.test(value) ? value.slice(1, -1).split(',') : [value];
    for (const each of values) found.push([name, unquote(each.trim())]);
  }
  return found;
}

export interface Parts {
  readonly fields: Fields;
  /** The text that belongs to no field. */
  readonly rest: string;
  /** The lines of running text, where supersession is mentioned in passing. */
  readonly prose: readonly Line[];
}

/** Sorts a record's lines into fields, whether they are front matter, sections, labelled lines or table rows. */
export function partsOf(lines: readonly Line[]): Parts {
  const values = new Map<FieldName | 'rest', string[]>();
  const add = (name: FieldName | 'rest', text: string) => values.get(name)?.push(text) ?? values.set(name, [text]);
  const prose: Line[] = [];
  let section: { name: FieldName; level: number } | undefined;
  let label: FieldName | undefined;
  /** A short field, which the next line may continue. */
  let wrapping: FieldName | undefined;

  for (const [name, value] of frontMatterFields(lines.filter(({ zone }) => zone === 'front-matter'))) add(name, value);

  for (const line of lines) {
    if (line.zone === 'front-matter' || isRule(line)) continue;
    if (line.heading) {
      const { level, title } = line.heading;
      const inline = labelled(title);
      const name = fieldNamed(title);
      label = wrapping = undefined;
      if (section && (level <= section.level || section.name in SHORT)) section = undefined;
      // Below the options, a heading names an option, whatever it is called.
      const nested = section && ['prosAndCons', 'rejected', 'options'].includes(section.name);
      if (name && !nested) section = { name, level };
      else if (inline?.name && inline.name in SHORT) add(inline.name, inline.value);
      else if (section) add(section.name, `### ${title}`);
      prose.push({ ...line, text: '' });
      continue;
    }
    const cells = cellsOf(line);
    const inLongSection = section !== undefined && section.name in LONG;
    const rowName = cells?.length === 2 && !inLongSection ? fieldNamed(cells[0]!) : undefined;
    // "Rejected: too costly" as the first thing under Status is the status, and not a list of options.
    const opensStatus =
      section?.name === 'status' && !values.get('status')?.join('') && /^\W*rejected\b/i.test(line.text);
    const start = line.zone === 'prose' && !opensStatus ? labelled(line.text) : null;
    const isLink = start?.name !== undefined && /^(?:supersede|amend|reviewBy)/.test(start.name);
    if (rowName) {
      add(rowName, cells![1]!);
    } else if (start?.name && start.name in SHORT && (isLink || !inLongSection)) {
      for (const piece of line.text.split(/ [|·] /)) {
        const part = labelled(piece.trim());
        if (part?.name) add((wrapping = part.name), part.value);
      }
    } else if (start?.name && !inLongSection) {
      wrapping = undefined;
      add((label = start.name), start.value);
      prose.push({ ...line, text: '' }, { ...line, text: start.value });
    } else if (wrapping && !isBlank(line) && !start && !cells && !LIST_MARKER.test(line.text)) {
      // A status may be a history, so its reader is left to tell a new line from a wrapped one.
      add(wrapping, `${values.get(wrapping)!.pop()}${wrapping === 'status' ? '\n' : ' '}${line.text.trim()}`);
    } else {
      wrapping = undefined;
      const name = label ?? section?.name ?? 'rest';
      if (name !== 'rest' || !cells) add(name, line.text);
      if (!(name in SHORT) && line.zone === 'prose') prose.push(line);
    }
  }
  const { rest = '', ...fields } = Object.fromEntries(
    [...values].map(([name, texts]) => [name, texts.join('\n').trim()]),
  );
  return { fields, rest, prose };
}

/** A text's paragraphs and list items, each on one line and without its marker. */
export function unwrap(text: string): string[] {
  const units: string[] = [];
  let open = false;
  for (const raw of text.split('\n')) {
    const line = raw.trim();
    if (line && open && !LIST_MARKER.test(line) && !line.startsWith('|')) units[units.length - 1] += ` ${line}`;
    else if (line) units.push(line.replace(LIST_MARKER, ''));
    open = line !== '';
  }
  return units.filter(Boolean);
}

/** A short text without emphasis, code marks, link syntax or escapes. */
export function plainWords(text: string): string {
  return text
    .slice(0, LONGEST_OPENING)
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\\([!-/:-@[-`{-~])|\*\*|__|`/g, '$1')
    .trim();
}

export function firstSentence(text: string): string {
  return text.slice(0, LONGEST_OPENING).split(/(?<=[a-z\d)`][a-z\d)`][.!?]) (?=[A-Z])|(?<=。)/, 1)[0]!;
}
