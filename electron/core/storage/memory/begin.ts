import type { Context } from '#core/base/context';
import { asWriter } from '#core/storage/git/publish';
import { appendEvent } from '#core/storage/ledger/append';
import { readLedger } from '#core/storage/ledger/read';
import type { Snapshot } from './snapshot';

/** Starts review, if it has not begun: all history so far counts as accepted. The next commit or sync takes the event. */
export async function beginReview(context: Context, { memory, ledger }: Snapshot): Promise<void> {
  if (ledger.activeEvents('begin').length) return;
  await asWriter(memory, async () => {
    if (readLedger(memory).ledger.activeEvents('begin').length) return;
    appendEvent(context.environment, memory.folder, { kind: 'begin', via: context.via, head: memory.head().commit });
  });
}
