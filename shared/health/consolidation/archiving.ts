import { groupBy } from '../../collections';
import { holdsContent } from '../../markdown/content';
import { holdsPointer, pointersOf } from '../pointers';
import type { Candidate, Edits } from './edits';
import { foldLines, logLineOf } from './log-lines';
import { textsAbove } from './setting';
import { isWhollyDated } from './wholly-dated';

/** Of an expired entry: whether its date covers all that it says. */
export const isWhollyOver = ({ isScheduled, text }: Candidate) => isScheduled || isWhollyDated(text);

function mayArchive(edits: Edits, entry: Candidate): boolean {
  const { blocks } = edits.parsed;
  const { kind, marker } = blocks[entry.first]!;
  // An archive does not carry a lead-in across a table or a rule.
  const isNearItsLeadIn = blocks.slice(entry.setting.leaders[0] ?? entry.first, entry.first).every(holdsContent);
  return isNearItsLeadIn && !entry.essential && kind !== 'row' && !/\d/.test(marker) && edits.mayLeave(entry);
}

/** Archives the lines that record one event on several days up to `today`, and leaves one line that sums them up. */
export function foldLogs(edits: Edits, today: string): void {
  const logs = edits.candidates.flatMap((entry) => {
    const line = logLineOf(entry.text);
    return line && line.last <= today && mayArchive(edits, entry) ? [{ entry, line }] : [];
  });
  const groups = groupBy(logs, ({ entry, line }) => [...textsAbove(entry.setting), line.event].join('\n'));
  for (const group of groups.values()) {
    const becomes = foldLines(group.map(({ line }) => line));
    const texts = group.map(({ entry }) => entry.text);
    const keepsPointers = texts.flatMap(pointersOf).every((pointer) => holdsPointer(becomes, pointer));
    if (new Set(texts).size < 2 || becomes.length >= texts.join('\n- ').length || !keepsPointers) continue;
    const latest = group.findLast(({ line }) => becomes.startsWith(line.text))!;
    const why = `One line takes the place of ${group.length}: “${becomes}”`;
    for (const { entry } of group)
      edits.decide(entry, { action: 'folded', ...(entry === latest.entry ? { becomes, why } : { why: '' }) });
  }
}

/** Archives the expired entries that say nothing else. No agent reads an archive, so the only copy of a pointer stays. */
export function archiveExpired(edits: Edits): void {
  const expiryOf = ({ flags }: Candidate) => flags.find(({ kind }) => kind === 'expired');
  const staying = edits.candidates
    .filter((entry) => !expiryOf(entry) && !edits.of(entry))
    .map(({ text }) => text)
    .join('\n');
  for (const entry of edits.candidates) {
    const flag = expiryOf(entry);
    if (!flag || !isWhollyOver(entry) || !mayArchive(edits, entry)) continue;
    if (pointersOf(entry.text).every((pointer) => holdsPointer(staying, pointer)))
      edits.decide(entry, { action: 'expired', why: flag.message });
  }
}
