import { slugOf } from '#shared/journal/project';
import { machineOfFile } from '#shared/roles/loading';
import type { Environment } from '#core/base/environment';
import { loadMachine } from '#core/base/machine';

/** This machine's slug, if any of the paths could be its file. */
export function readOwnMachine(environment: Environment, paths: readonly string[]): string | undefined {
  return paths.some(machineOfFile) ? slugOf(loadMachine(environment).name) : undefined;
}
