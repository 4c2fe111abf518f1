import { orElse } from '#shared/or-else';
import type { Environment } from '#core/base/environment';
import type { Checkout } from '#core/model/projects/checkout';

const PATIENCE_MS = 1000;

/** `git status --short`, without the index lock. Empty where git is missing or slow. */
export async function workingStatus(environment: Environment, { root }: Checkout): Promise<string[]> {
  // Most hooks start no process, and need not load the means to.
  const { findGit, runnerIn } = await import('#core/storage/git/system-git');
  const git = findGit(environment);
  const words = ['-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false', 'status', '--porcelain'];
  // Setting up streams and timers to wait with would take about as long as git does in a small project.
  const listing = git && orElse('', () => runnerIn(git, root).textSync(words, { patience: PATIENCE_MS }));
  return listing ? listing.split('\n') : [];
}
