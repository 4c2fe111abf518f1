import type { Environment } from '#core/base/environment';
import { knowsSharedFacts } from './registry';

/**
 * Learns of projects that another machine made local, in commits that plain git brought here. It is for hooks and
 * quick commands, so the code that reads the ledger is loaded only when the memory has moved to another commit.
 */
export async function catchUpOnProjects(environment: Environment, folder: string): Promise<void> {
  if (!knowsSharedFacts(environment, folder)) (await import('./shared-facts')).learnSharedFactsAt(environment, folder);
}
