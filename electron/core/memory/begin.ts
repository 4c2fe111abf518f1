import type { Context } from '../context';
import { asWriter } from '../git/publish';
import { appendEvent } from '../ledger/append';
import { readLedger } from '../ledger/read';
import type { Snapshot } from './snapshot';

/** Starts review, if it has not begun: all history so far counts as accepted. The next commit or sync takes the event. */
export async function beginReview(context: Context, { memory, ledger }: Snapshot): Promise<void> {
  if (ledger.standing('begin').length) return;
  await asWriter(memory, async () => {
    if (readLedger(memory).ledger.standing('begin').length) return;
    appendEvent(context.environment, memory.folder, { kind: 'begin', via: context.via, head: memory.head().commit });
  });
}
