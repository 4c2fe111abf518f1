import { onTestFinished } from 'vitest';
import { createNetwork, list } from './network';

export const TEA = 'Drinks green tea in the morning';
export const TABS = 'Indents with two spaces in scripts';
export const DATES = 'Writes dates as ISO 8601';
export const START = list(TEA, TABS, DATES);

type Files = Parameters<ReturnType<typeof createNetwork>['seed']>[0];

/** Two clones of `start`, whose memory is `agents/` if that has an `a.md`. Each commits its files with plain git, and the desktop's are pushed. */
export function twoMachines(start: Files = { 'a.md': START }, mine?: Files, theirs?: Files) {
  const network = createNetwork();
  onTestFinished(network.close);
  network.seed(start, 'agents/a.md' in start ? 'agents' : '');
  const [laptop, desktop] = [network.machine('laptop'), network.machine('desktop')];
  if (mine) laptop.commit(mine);
  if (theirs) desktop.commit(theirs);
  if (theirs) desktop.git('push');
  return { network, laptop, desktop };
}
