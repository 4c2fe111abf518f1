import { compareText } from '#shared/collections';
import { excerpt } from '#shared/journal/excerpt';
import type { Step } from '#shared/sessions/session';
import type { Exchange, KeptSession } from './store';

const TITLE_LENGTH = 100;
/** A shorter opening, such as "hi" or "continue", does not say what a session is about. */
const TELLING = 12;

/** An exchange that is read again, from the same transcript or from a fork's copy, is kept once, at its fullest. */
export function mergeExchanges(kept: readonly Exchange[], fresh: readonly Exchange[]): Exchange[] {
  const byMark = new Map<string, Exchange>();
  for (const exchange of [...kept, ...fresh]) {
    const earlier = byMark.get(exchange.mark)?.steps ?? [];
    // A fork may give its copy new times, so the steps that were known keep theirs.
    const steps = exchange.steps.map((step, index) => ({ ...step, at: earlier[index]?.at ?? step.at }));
    if (steps.length >= earlier.length) byMark.set(exchange.mark, { ...exchange, steps });
  }
  return [...byMark.values()].sort((a, b) => compareText(a.steps[0]!.at, b.steps[0]!.at));
}

const isSent = ({ kind }: Step) => kind === 'person' || kind === 'pasted';

/** Whether the person opened it. Only what comes before their first message has no such opening. */
export const isPrompted = ({ steps }: Exchange) => isSent(steps[0]!);

/** The heading of a plan that it opens with, or else the first words of the person's that say something. */
function titleOf(steps: readonly Step[]): string {
  const opening = steps.find(isSent) ?? steps[0]!;
  const heading = opening.kind === 'pasted' ? /^#{1,2} (.+)/m.exec(opening.text)?.[1] : undefined;
  return heading ?? (steps.find(({ kind, text }) => kind === 'person' && text.length >= TELLING) ?? opening).text;
}

export function describeExchanges(
  exchanges: readonly Exchange[],
): Pick<KeptSession, 'title' | 'startedAt' | 'endedAt' | 'turns' | 'revision'> {
  const steps = exchanges.flatMap((exchange) => exchange.steps);
  const endedAt = steps.reduce((latest, { at }) => (at > latest ? at : latest), '');
  return {
    title: excerpt(titleOf(steps), TITLE_LENGTH),
    startedAt: steps[0]!.at,
    endedAt,
    turns: exchanges.filter(isPrompted).length,
    revision: `${steps.length}-${steps.reduce((size, { text }) => size + text.length, 0)}`,
  };
}
