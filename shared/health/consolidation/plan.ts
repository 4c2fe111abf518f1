import { addToArchive } from '../../archive/archive';
import type { ConsolidationStep, LeftEntry } from '../../contract/health';
import type { ParsedFile } from '../../markdown/document';
import { type Limit, measure, TIGHT } from '../budget/budget';
import { archiveExpired, foldLogs, isWhollyOver } from './archiving';
import { type Candidate, Edits, type MarkedEntry } from './edits';
import { canMove, linkTo, narrownessOf, overflowOf, withOverflow } from './overflow';

const TARGET = 0.55;
/** Moving more than is needed costs the agent what it could have kept. */
const FLOOR = 0.45;
/** More than any narrowness. */
const FLAG_WEIGHT = 100;

/** A run that nobody reviews archives nothing, since that takes an entry out of every agent's reach. */
export type Run = 'reviewed' | 'unattended';

export interface Subject {
  readonly file: string;
  readonly parsed: ParsedFile;
  readonly entries: readonly MarkedEntry[];
  readonly limits: readonly Limit[];
  readonly overflowText: string | null;
  readonly archive: { readonly file: string; readonly text: string | null };
  /** The memory's folder as `~/…`, if a link from this file needs it. */
  readonly home: string | null;
  /** YYYY-MM-DD. */
  readonly today: string;
  readonly run: Run;
}

interface Written {
  readonly file: string;
  readonly text: string;
}

export interface Plan {
  readonly text: string;
  readonly overflow: Written | null;
  readonly archive: Written | null;
  readonly steps: readonly ConsolidationStep[];
  readonly left: readonly LeftEntry[];
}

const faultOf = ({ flags }: Candidate) => flags.find(({ kind }) => kind !== 'unconfirmed');

/** Higher for what should move sooner. An entry that may hold a lasting fact beside its passed date waits for the person. */
function rankOf(entry: Candidate): number {
  const fault = faultOf(entry);
  const isPartlyOver = fault?.kind === 'expired' && !isWhollyOver(entry);
  return (isPartlyOver ? -FLAG_WEIGHT : fault ? FLAG_WEIGHT : entry.flags.length) + narrownessOf(entry.text);
}

function sharesOf({ parsed, limits }: Subject, text: string): number[] {
  return limits.map((limit) => measure({ text, syntax: parsed.syntax }, limit) / limit.limit);
}

function dropCopies(edits: Edits): void {
  for (const entry of edits.candidates) {
    if (entry.copyAt && edits.mayLeave(entry))
      edits.decide(entry, { action: 'duplicate', why: `It repeats ${entry.copyAt}.` });
  }
}

/** Moves entries, flagged and narrow ones first, until the file with its link is at the target. */
function moveOut(subject: Subject, edits: Edits, link: string | null): void {
  const { file, parsed } = subject;
  // An entry takes its line end or delimiter with it; the estimate is put right after each round.
  const sourceOf = ({ first }: Candidate) =>
    parsed.text.slice(parsed.blocks[first]!.start, parsed.blocks[first]!.end) +
    (parsed.syntax === 'hermes' ? '...' : '\n');
  const waiting = edits.candidates
    .filter((entry) => !entry.essential && edits.mayLeave(entry) && canMove(file, parsed, entry))
    .map((entry) => ({
      entry,
      size: sharesOf(subject, sourceOf(entry)),
      rank: rankOf(entry),
    }))
    .sort((a, b) => b.rank - a.rank);
  const isOver = (shares: number[]) => waiting.length > 0 && Math.max(...shares) > TARGET;
  const measured = () => sharesOf(subject, edits.text(link));
  for (let left = measured(); isOver(left); left = measured()) {
    while (isOver(left)) {
      const less = (size: number[]) => left.map((share, at) => share - size[at]!);
      const fitting = waiting.findIndex((next) => Math.max(...less(next.size)) >= FLOOR);
      const { entry, size } = waiting.splice(Math.max(0, fitting), 1)[0]!;
      if (!edits.mayLeave(entry)) continue;
      edits.decide(entry, { action: 'moved', why: faultOf(entry)?.message ?? '' });
      left = less(size);
    }
  }
}

/** Gives the file's text once entries have moved. None does if the link to them would take more room than they did. */
function makeRoom(subject: Subject, edits: Edits, text: string): string {
  const { file, home } = subject;
  const link = linkTo(overflowOf(file), file, home);
  const needed = text.includes(link) || text.includes(linkTo(overflowOf(file), file, null)) ? null : link;
  moveOut(subject, edits, needed);
  const shorter = edits.text(needed);
  if (shorter.length < text.length) return shorter;
  for (const entry of edits.with('moved')) edits.revoke(entry);
  return text;
}

function archiveAfter({ file, parsed, archive }: Subject, entries: readonly Candidate[]): Written {
  const spans = entries.flatMap(({ first, setting }) =>
    [...setting.leaders, first].map((at) => ({ first: at, last: at })),
  );
  return { file: archive.file, text: addToArchive(archive.text, file, parsed, spans) };
}

/** The flagged entries that stay and, in a file that needed room, those that had to. */
function leftIn(edits: Edits, wasTight: boolean): LeftEntry[] {
  const { file } = edits;
  return edits.candidates.flatMap((entry): LeftEntry[] => {
    const [{ text, essential }, fault] = [entry, faultOf(entry)];
    if (edits.of(entry)) return [];
    if (fault) return [{ file, text, reason: 'doubtful', why: fault.message }];
    return wasTight && essential ? [{ file, text, reason: 'essential', why: essential }] : [];
  });
}

/** Shrinks one file by rule. The plan proves nothing about itself: pass it to the verifier. */
export function planFile(subject: Subject): Plan {
  const { file, parsed } = subject;
  const edits = new Edits(file, parsed, subject.entries);
  dropCopies(edits);
  if (subject.run === 'reviewed') {
    foldLogs(edits, subject.today);
    archiveExpired(edits);
  }
  const tidied = edits.text();
  const isTight = sharesOf(subject, tidied).some((share) => share > TIGHT);
  const text = isTight ? makeRoom(subject, edits, tidied) : tidied;
  const [moved, archived] = [edits.with('moved'), edits.with('expired', 'folded')];
  return {
    text,
    overflow:
      moved.length > 0
        ? { file: overflowOf(file), text: withOverflow(file, parsed, subject.overflowText, moved) }
        : null,
    archive: archived.length > 0 ? archiveAfter(subject, archived) : null,
    steps: edits.candidates.flatMap((entry) => {
      const edit = edits.of(entry);
      return edit ? [{ file, action: edit.action, text: entry.text, why: edit.why }] : [];
    }),
    left: leftIn(edits, isTight),
  };
}
