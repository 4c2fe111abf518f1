import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import type { Call } from '#shared/contract/methods';
import type { QueueItem } from '#shared/contract/review';
import { colour, oneLine } from '../../terminal';
import type { WalkConsole } from './walk-console';
import { askVerdicts, choose, type Leaving } from './walk-item';
import { describeItem } from './walk-text';

async function askVerdict(call: Call, terminal: WalkConsole, item: QueueItem): Promise<Done | Leaving> {
  if (item.changes.length === 0) {
    const { leaving } = await choose(terminal, { r: 'reject' });
    return leaving ?? call('review.reject', { ids: [item.id] });
  }
  const verdicts = await askVerdicts(call, terminal, item);
  return typeof verdicts === 'string' ? verdicts : call('review.decide', { id: item.id, verdicts });
}

/** Goes through the queue, reading it again after each item, since one verdict can outdate the next. */
export async function walkQueue(call: Call, terminal: WalkConsole): Promise<void> {
  const skipped = new Set<string>();
  const given: Done[] = [];
  const report = ({ summary }: Done) => terminal.print(colour.green(`✓ ${oneLine(summary, 200)}`));

  async function undo() {
    const last = given.at(-1);
    if (!last) return terminal.print('No verdict has been given in this walk.');
    report(await call('memory.undo', { event: last.event }));
    given.pop();
  }

  for (;;) {
    const queue = await call('review.queue', {});
    const item = queue.find(({ id }) => !skipped.has(id));
    if (item) terminal.print(...describeItem(item, queue.length));
    try {
      const outcome = item ? await askVerdict(call, terminal, item) : 'quit';
      if (outcome === 'quit') {
        return terminal.print('', queue.length === 0 ? 'Nothing is waiting.' : `${queue.length} still waiting.`);
      }
      if (outcome === 'skip') skipped.add(item!.id);
      else if (outcome === 'undo') await undo();
      else {
        given.push(outcome);
        report(outcome);
      }
    } catch (error) {
      if (!(error instanceof CoppiceError)) throw error;
      terminal.print(colour.red(`✗ ${oneLine(error.message, 600)}`), ...(error.hint ? [oneLine(error.hint, 600)] : []));
    }
  }
}
