import type { Environment } from '#core/base/environment';
import { type InstallRecord, readInstallRecords } from './install-record';
import type { ManagedFile } from './managed-file';
import { planSettings, planSettingsRemoval } from './settings-files';
import type { Step } from './step';
import { planWholeFile, planWholeFileRemoval } from './whole-files';

/** Null when the file is already in place. */
export function planManagedFile(environment: Environment, owner: string, managed: ManagedFile): Step | null {
  return managed.kind === 'settings'
    ? planSettings(environment, owner, managed)
    : planWholeFile(environment, owner, managed);
}

function planRemoval(environment: Environment, owner: string, installed: InstallRecord): Step {
  return (installed.kind === 'settings' ? planSettingsRemoval : planWholeFileRemoval)(environment, owner, installed);
}

/**
 * The steps after which a home has these managed files and no others of Coppice's, or none of that purpose.
 * With none, that is `unlink`.
 */
export function planSteps(
  environment: Environment,
  owner: string,
  managedFiles: readonly ManagedFile[],
  purpose?: string,
): Step[] {
  const wanted = new Set(managedFiles.map((managed) => managed.path));
  const unwanted = readInstallRecords(environment, owner).filter(
    (installed) => !wanted.has(installed.path) && installed.purpose === (purpose ?? installed.purpose),
  );
  return [
    ...unwanted.reverse().map((installed) => planRemoval(environment, owner, installed)),
    ...managedFiles.flatMap((managed) => planManagedFile(environment, owner, managed) ?? []),
  ];
}
