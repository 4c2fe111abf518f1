import type { LedgerEvent } from '#shared/format/event';
import { hashText } from '#core/storage/memory/entry-id';
import { type Ask, whatHappened } from './question';

/** Follows an entry through a side's events, to see whether it ended in the compost. */
function wasPruned(events: readonly LedgerEvent[], file: string, text: string): boolean {
  let [hash, isGone] = [hashText(text), false];
  for (const { changes = [] } of events) {
    const steps = changes.filter((step) => step.file === file);
    const next = steps.find(({ before }) => before === hash)?.after;
    if (next !== undefined) [hash, isGone] = [next ?? hash, next === null];
    if (steps.some(({ after }) => after === hash)) isGone = false;
  }
  return isGone;
}

/**
 * Between two texts, a prune and a new entry in the same spot look like one edit. The ledger knows better, so the new
 * entry is kept whatever the answer, and two prunes are no conflict at all.
 */
export function knowingPrunes(ask: Ask, mine: readonly LedgerEvent[], theirs: readonly LedgerEvent[]): Ask {
  return (question) => {
    const { kind, file, base } = question;
    if (kind !== 'entry' || base === null) return ask(question);
    const sides = {
      base,
      mine: wasPruned(mine, file, base) ? null : question.mine,
      theirs: wasPruned(theirs, file, base) ? null : question.theirs,
    };
    if (sides.mine === question.mine && sides.theirs === question.theirs) return ask(question);
    if (sides.mine === null && sides.theirs === null) return { take: 'both' };
    const answer = ask({ ...question, ...sides, why: whatHappened(sides, 'entry'), takes: ['mine', 'theirs'] });
    return answer && { take: answer.take === (sides.mine === null ? 'mine' : 'theirs') ? answer.take : 'both' };
  };
}
