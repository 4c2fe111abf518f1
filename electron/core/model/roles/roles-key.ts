import { loadMachine } from '#core/base/machine';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** Changes with any file's content or role. The role of a machine's file depends on which machine this is. */
export function readRolesKey({ key, memory, files }: Snapshot): string {
  return /machines\//i.test([...files.keys()].join()) ? `${key} ${loadMachine(memory.environment).name}` : key;
}
