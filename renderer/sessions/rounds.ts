import type { Step } from '#shared/sessions/session';
import { plural } from '../ui/format';

/** What the person sent, what the agent said and did on the way, and what it said last. */
export interface Round {
  readonly sent: Step[];
  readonly work: Step[];
  reply?: Step;
}

export function roundsOf(steps: readonly Step[]): Round[] {
  const rounds: Round[] = [];
  for (const step of steps) {
    const isSent = step.kind === 'person' || step.kind === 'pasted';
    const last = rounds.at(-1);
    if (!last || (isSent && (last.work.length > 0 || last.sent[0]?.at !== step.at)))
      rounds.push({ sent: [], work: [] });
    rounds.at(-1)![isSent ? 'sent' : 'work'].push(step);
  }
  for (const round of rounds) if (round.work.at(-1)?.kind === 'agent') round.reply = round.work.pop();
  return rounds;
}

const NOUNS = {
  command: 'command',
  write: 'edit',
  skill: 'skill',
  proposal: 'proposal',
  checkpoint: 'checkpoint',
  agent: 'remark',
};

/** `3 commands, 1 edit, 2 remarks`. */
export function describeWork(work: readonly Step[]): string {
  return Object.entries(NOUNS)
    .flatMap(([kind, noun]) => {
      const { length } = work.filter((step) => step.kind === kind);
      return length > 0 ? plural(length, noun) : [];
    })
    .join(', ');
}
