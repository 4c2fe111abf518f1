import fc from 'fast-check';

/** Each `@` becomes a mark such as `m12x` that nothing else in the document has, by which its line is followed. */
const PIECES = [
  '## Always',
  '## Never',
  '## Notes',
  '### Notes',
  '- Water the ferns @',
  '- Oil the gate @\n- Sweep the yard @',
  '* Kiln rules @\n  * wear gloves @\n    * the long ones @\n  * vent the room @',
  '1. Wedge the clay @\n2. Centre it @',
  'Never do these @:\n\n- open the door @\n- sand indoors @',
  '**Tools @**\n- wire @',
  'Indented @:\n\n  - sponge @\n  - rib @',
  'A paragraph @\nof two lines @.',
  'Run this @:\n\n```sh\nmake pots @\n\n# not a heading\n- not an item @\n```',
  '> A quotation @',
  '| glaze | cone @ |\n|---|---|\n| ash @ | 9 |\n| tenmoku @ | 10 |',
  '<!-- a note @ -->',
  '<!--\n- retired @\n-->',
  '---',
  '- 先给结论 @',
];

const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 3, maxLength: 12 });
const under = (opening: string) => pieces.map((own) => `${opening}${own.join('\n\n')}\n`);
const several = (part: (count: number) => string, between: string) =>
  fc.integer({ min: 3, max: 6 }).map((length) => Array.from({ length }, (_, at) => part(at + 1)).join(between));

/** By dialect, a file of that dialect and its text. */
export const DIALECTS = {
  markdown: ['notes.md', fc.oneof(under(''), under('# Notes\n\n'))],
  skill: ['skills/pots/SKILL.md', under('---\nname: pots\ndescription: Throws pots @\n---\n\n# Pots\n\n')],
  'cursor-rule': ['rules/pots.mdc', under('---\nglobs: *.md\nalwaysApply: true\n---\n\n')],
  'claude-topic': ['memory/pots.md', under('---\nname: pots\ndescription: pots @\ntype: user\n---\n\n')],
  'claude-index': ['memory/MEMORY.md', under('# Index\n\n- [Clay](clay.md) about clay @\n\n')],
  gemini: ['GEMINI.md', under('## Gemini Added Memories\n- Likes tea @\n\n')],
  openclaw: ['USER.md', under('# User\n\n- **Name:**\n\n')],
  adr: [
    'decisions/0001-fire-slowly.md',
    under('# 1. Fire slowly\n\n## Status\n\nAccepted\n\n## Decision\n\nSlowly @.\n\n## Context\n\n'),
  ],
  'decision-log': [
    'decisions.md',
    several((day) => `## 2026-03-0${day}: Choice ${day}\n\nWe chose it @.\n\n- cheap @\n  - very @\n`, '\n').map(
      (log) => `# Decisions\n\n${log}`,
    ),
  ],
  hermes: ['memories/MEMORY.md', several(() => 'Keeps bees @\n- two hives @\n- one smoker @', '\n§\n')],
} as const;

/** Gives each `@` its mark, counting from `first`. */
export const marked = (text: string, first = 0) => text.replaceAll('@', () => `m${first++}x`);

export const documentsOf = (dialect: keyof typeof DIALECTS) =>
  fc
    .tuple(DIALECTS[dialect][1], fc.boolean())
    .map(([text, isCrlf]) => marked(text).replaceAll('\n', isCrlf ? '\r\n' : '\n'));

type Fits = (line: string, next?: string) => boolean;
type Edit = (lines: string[], at: number, mark: string) => unknown;
const isHeading = (line: string) => /^#{2,3} /.test(line);
const isItem = (line: string) => /^ *[-*] .*m\d+x/.test(line);
const isLeaf = (line: string, next = '') => isItem(line) && next.search(/\S/) <= line.search(/\S/);
const hasMark = (line: string) => /m\d+x/.test(line);
const sectionEnd = (lines: string[], at: number) => {
  const end = lines.findIndex((line, index) => index > at && isHeading(line));
  return end < 0 ? lines.length - 1 : end;
};

/** What a person or an agent does to a file in an editor: which lines it can be done to, and the edit. */
const HAND_EDITS = {
  reword: [hasMark, (lines, at, mark) => (lines[at] = lines[at]!.replace(/m\d+x/, `$& w${mark.slice(1)}`))],
  addSibling: [isItem, (lines, at, mark) => lines.splice(at, 0, `${/^ *[-*] /.exec(lines[at]!)![0]}new ${mark}`)],
  addRow: [(line) => /^\|.*\d \|$/.test(line), (lines, at, mark) => lines.splice(at + 1, 0, `| ${mark} | 6 |`)],
  addSection: [isHeading, (lines, at, mark) => lines.splice(at, 0, `## New ${mark.slice(1)}`, '', `- ${mark}`, '')],
  dropLine: [isLeaf, (lines, at) => lines.splice(at, 1)],
  dropSection: [isHeading, (lines, at) => lines.splice(at, sectionEnd(lines, at) - at)],
  renameHeading: [isHeading, (lines, at) => (lines[at] += ' (renamed)')],
} satisfies Record<string, readonly [Fits, Edit]>;

export const handEdit = fc.record({
  name: fc.constantFrom(...(Object.keys(HAND_EDITS) as (keyof typeof HAND_EDITS)[])),
  pick: fc.nat(100),
});
export type HandEdit = typeof handEdit extends fc.Arbitrary<infer Value> ? Value : never;

/** New lines get marks from `first` on. */
export function editByHand(text: string, edits: readonly HandEdit[], first: number): string {
  const lines = text.split(/\r?\n/);
  edits.forEach(({ name, pick }, step) => {
    const [fits, edit]: readonly [Fits, Edit] = HAND_EDITS[name];
    const candidates = [...lines.keys()].filter((at) => fits(lines[at]!, lines[at + 1]));
    if (candidates.length) edit(lines, candidates[pick % candidates.length]!, `m${first + step}x`);
  });
  return lines.join(text.includes('\r') ? '\r\n' : '\n');
}
