import { baseName } from '../markdown/file-kinds';
import { LIST_MARK } from '../markdown/lines';
import { type Crystal, type CrystalLine, type LineKind, type Relation } from './crystal';
import { unescapeText } from './escaping';
import { labelIn, linesOf, type Section, type SectionName, splitSections } from './sections';
import { DEAD_END, fillers, isStock, OWN_SOURCE } from './stock-text';
import { validateCrystal } from './validate';

interface Item {
  readonly text: string;
  readonly line: number;
}

const listSections: readonly (readonly [SectionName, LineKind])[] = [
  ['Decisions', 'decision'],
  ['Findings', 'finding'],
  ['Tests And Verification', 'test'],
  ['Open Loops', 'open-loop'],
  ['Memory Candidates', 'memory-candidate'],
  ['Next Actions', 'next-action'],
];

const ITEM = new RegExp(String.raw`^${LIST_MARK}(?:[ \t]|$)`);

/** An item runs to the next marker at the margin, because the format does not indent an item's later lines. */
function itemsOf(section: Section): Item[] {
  const items: { lines: string[]; line: number; indent: number }[] = [];
  section.lines.forEach((line, index) => {
    const marker = ITEM.exec(line)?.[0] ?? '';
    const last = items.at(-1);
    if (last && !marker) last.lines.push(line.slice(Math.min(last.indent, line.length - line.trimStart().length)));
    else if (line.trim()) {
      items.push({ lines: [line.slice(marker.length)], line: section.line + index, indent: marker.length });
    }
  });
  return items.map(({ lines, line }) => ({ text: lines.join('\n').trim(), line })).filter((item) => item.text);
}

/** Early writers did not escape headings, so whatever lies between Current Focus and Durable Framing is the focus. */
function joinFocus(sections: readonly Section[]): readonly Section[] {
  const first = sections.findIndex((section) => section.name === 'Current Focus');
  const end = sections.findIndex((section) => section.name === 'Durable Framing');
  if (first < 0 || end <= first + 1) return sections;
  const prose = sections.slice(first + 1, end).flatMap((section) => [`## ${section.name}`, ...section.lines]);
  const focus = { ...sections[first]!, lines: [...sections[first]!.lines, ...prose] };
  return [...sections.slice(0, first), focus, ...sections.slice(end)];
}

function timeOf(path: string, observed: string | null): string | null {
  const stamp = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z/.exec(baseName(path));
  const named = stamp && `${stamp.slice(1, 4).join('-')}T${stamp.slice(4).join(':')}Z`;
  const time = [observed, named].find((given) => given && /^\d{4}-/.test(given) && !Number.isNaN(Date.parse(given)));
  return time ? new Date(time).toISOString() : null;
}

function originOf(title: string, topics: readonly string[], provenance: readonly string[]): Crystal['origin'] {
  if (labelIn(provenance, 'hook_event')) return 'hook';
  if (topics.includes('repo-activation') && title.startsWith('Repo activation checkpoint')) return 'activation';
  return title.startsWith('Current state - ') ? 'current-state' : 'manual';
}

function isGenerated(origin: Crystal['origin'], { kind, text }: CrystalLine): boolean {
  if (origin === 'hook') return kind !== 'focus' && kind !== 'evidence';
  if (origin === 'current-state') return kind === 'open-loop' && text.startsWith('Verify this synthesis');
  return origin === 'activation';
}

function relationOf({ text }: Item): Relation[] {
  const colon = text.indexOf(':');
  return colon > 0 ? [{ type: text.slice(0, colon).trim(), target: text.slice(colon + 1).trim() }] : [];
}

export function portablePath(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\.\//, '');
}

/** Reads any generation of the format, valid or not. It never throws. */
export function readCrystal(path: string, text: string): Crystal {
  const all = linesOf(text.replace(/^\uFEFF/, ''));
  const sections = joinFocus(splitSections(all, '##'));
  const named = (name: string, among = sections) => among.filter((s) => s.name.toLowerCase() === name.toLowerCase());
  const bodyOf = (name: SectionName) => named(name).flatMap((section) => section.lines);
  const [header, provenance, reality] = [bodyOf('Header'), bodyOf('Session Provenance'), bodyOf('Reality Checks')];

  const own = labelIn(header, 'Source window') === OWN_SOURCE;
  const says = (name: SectionName) => (item: Item) => (own ? item.text !== fillers[name] : !isStock(name, item.text));
  const items = (name: SectionName) => named(name).flatMap(itemsOf).filter(says(name));
  const artifacts = named('Artifacts Changed').flatMap((section) => splitSections(section.lines, '###', section.line));

  const focus = named('Current Focus')
    .slice(0, 1)
    .map(({ lines, line }) => ({ text: lines.join('\n').trim(), line: line + lines.findIndex((l) => l.trim()) }))
    .filter((item) => item.text && says('Current Focus')(item));
  const evidence = named('Evidence Pointers', artifacts).flatMap(itemsOf).filter(says('Artifacts Changed'));
  const lineOf = (kind: LineKind) => (item: Item) => {
    const deadEnd = kind === 'finding' && item.text.startsWith(DEAD_END);
    const said = unescapeText(item.text.slice(deadEnd ? DEAD_END.length : 0));
    return { kind: deadEnd ? 'dead-end' : kind, text: said, line: item.line } as const;
  };
  const lines = [
    ...focus.map(lineOf('focus')),
    ...evidence.map(lineOf('evidence')),
    ...listSections.flatMap(([name, kind]) => items(name).map(lineOf(kind))),
  ].sort((a, b) => a.line - b.line);

  const heading = all.find((line) => /^#\s+\S/.test(line));
  const title = heading?.slice(1).trim() ?? baseName(path).replace(/\.md$/i, '');
  const topics = items('Topics').map((item) => item.text);
  const origin = originOf(title, topics, provenance);
  const known = (label: string) => (labelIn(reality, label) === 'unknown' ? null : labelIn(reality, label));
  const surface = labelIn(header, 'Surface');
  return {
    path,
    kind: `/${path}`.includes('/checkpoints/')
      ? 'checkpoint'
      : `/${path}`.includes('/sessions/')
        ? 'session'
        : 'unknown',
    origin,
    title,
    project: labelIn(header, 'Project'),
    at: timeOf(path, labelIn(header, 'Observed at')),
    agent: labelIn(provenance, 'Agent body') ?? (surface === 'cli' || surface === 'hook' ? null : surface),
    machine: labelIn(provenance, 'machine'),
    session: labelIn(provenance, 'Session id'),
    branch: known('Git branch'),
    commit: known('Git commit'),
    changedFiles: named('Changed Files', artifacts)
      .flatMap((section) => section.lines.map((line) => line.trim()))
      .filter((line) => line && !line.startsWith('```') && !isStock('Artifacts Changed', line)),
    lines: lines.filter((line) => !isGenerated(origin, line)),
    topics,
    relations: items('Relation Hints').flatMap(relationOf),
    trail: items('Checkpoint Trail').flatMap(
      (item) => /^`([^`\n]+)`/.exec(item.text)?.slice(1).map(portablePath) ?? [],
    ),
    validation: validateCrystal(path, text),
  };
}
