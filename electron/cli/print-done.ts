import type { Done } from '#shared/contract/memory';
import type { Session } from './command';
import { colour, plain } from './terminal';

export function printDone({ print }: Session, done: Done, ...more: string[]): void {
  print(done, () => [
    `${colour.green('Done.')} ${plain(done.summary)} ${colour.dim(`(${done.commit.slice(0, 7) || 'nothing was committed'})`)}`,
    ...more,
  ]);
}
