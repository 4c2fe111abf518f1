import type { PastVerdict } from '#shared/contract/review';
import type { VerdictEvent } from '#shared/format/event';
import { attachedTo } from '#shared/remembering';
import { readKept } from '#core/storage/git/backups';
import { isVerdict } from '#core/storage/ledger/ledger';
import type { Snapshot } from '#core/storage/memory/snapshot';

function describe({ memory, ledger }: Snapshot, event: VerdictEvent): PastVerdict {
  const texts = event.texts ?? readKept<VerdictEvent['texts']>(memory, event.kept) ?? [];
  return {
    event: event.id,
    at: event.at,
    machine: event.machine.name,
    via: event.via ?? '',
    kind: event.item.kind,
    title: event.item.title,
    agent: event.item.agent,
    reason: event.reason,
    undone: ledger.isUndone(event.id),
    changes: event.verdicts.map(({ n, file, accepted, why }, index) => ({
      n,
      file,
      accepted,
      why,
      before: texts[index]?.[0] ?? null,
      after: texts[index]?.[1] ?? null,
    })),
  };
}

const rejects = ({ verdicts }: VerdictEvent) => verdicts.some(({ accepted }) => !accepted);

export function pastVerdicts(snapshot: Snapshot, limit: number, only?: 'digest' | 'rejections'): PastVerdict[] {
  const verdicts = (only === 'rejections' ? snapshot.ledger.lasting() : snapshot.ledger.events).filter(isVerdict);
  const wanted = verdicts.filter((event) => !only || (only === 'digest' ? event.via === 'policy' : rejects(event)));
  return wanted
    .slice(-limit)
    .reverse()
    .map((event) => describe(snapshot, event));
}

export interface Rejection {
  readonly file: string;
  readonly text: string;
  readonly why: string | null;
  readonly at: string;
}

/** Every new text that was turned down, oldest first. */
export const rejectionsOf = attachedTo((snapshot: Snapshot): Rejection[] =>
  snapshot.ledger
    .lasting()
    .filter(isVerdict)
    .filter(rejects)
    .flatMap((event) =>
      describe(snapshot, event).changes.flatMap(({ file, accepted, after, why }) =>
        accepted || !after ? [] : [{ file, text: after, why: why ?? event.reason ?? null, at: event.at }],
      ),
    ),
);
