import type { Lesson } from '#shared/contract/lessons';
import { countSessions } from '#shared/sessions/wording';
import { entriesById } from '#core/storage/memory/find';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { follower, ledgerLinks } from '#core/model/compost/links';
import { pendingProposals, readReason } from '#core/model/pending/proposals';
import { UNNAMED } from '#core/actions/review/record-verdict';

const markOf = (id: string) => `(lesson ${id.slice(0, 8)})`;

/** It enters git, so it counts and quotes nothing. Its mark ties the proposal to the lesson, however that is reworded. */
export const reasonFor = ({ id, sessions, byAssistant }: Lesson) =>
  `You asked for this in ${countSessions(sessions)} ${markOf(id)}.${byAssistant ? ' Your assistant suggested it.' : ''}`;

interface Outcome extends Pick<Lesson, 'proposal' | 'entry'> {
  /** It was approved into a local project's notes, which are no part of the memory and so have no entry to point at. */
  readonly isKeptLocally: boolean;
}

/** Gives the function that says what became of a lesson: its waiting proposal, and the live entry that one has made. */
export function readOutcomes(snapshot: Snapshot): (id: string) => Outcome {
  const { ledger, memory } = snapshot;
  const waiting = pendingProposals(snapshot);
  const decided = ledger
    .activeEvents('verdict')
    .filter(({ item }) => item.kind === 'proposal')
    .map((event) => ({ why: readReason(memory, event) ?? '', changes: event.verdicts }));
  const follow = follower(() => ledgerLinks(ledger));
  const isLive = (entry: string) => entriesById(snapshot).has(entry);
  return (id) => {
    const isOwn = ({ why }: { readonly why: string }) => why.includes(markOf(id));
    const approved = decided.filter(isOwn).flatMap(({ changes }) => changes.filter(({ accepted }) => accepted));
    const made = approved.flatMap(({ entry }) => (entry && follow(entry, isLive)) || []);
    const isKeptLocally = approved.some(({ file }) => file === UNNAMED);
    return { proposal: waiting.find(isOwn)?.id ?? null, entry: made.at(-1) ?? null, isKeptLocally };
  };
}
