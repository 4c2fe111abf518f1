import type { FileRole } from '#shared/contract/roles';
import { shareReaders } from '#shared/health/pairs/scope';
import { skillOf } from '#shared/markdown/file-kinds';
import type { Context } from '#core/base/context';
import { isAlwaysLoaded } from '#core/storage/memory/always-loaded';
import type { Snapshot } from '#core/storage/memory/snapshot';

/** What each file of a memory is to the agents that use it. */
export interface Roles {
  /** Also answers for a file that does not exist yet, by its path. */
  readonly of: (file: string) => FileRole;
  /** Whether one agent could read both files in one session. */
  readonly areReadTogether: (one: string, other: string) => boolean;
  /** Changes whenever either answer changes for a file that stayed, so it can key a stored index. */
  readonly key: string;
}

function roleByPath(file: string): FileRole {
  if (isAlwaysLoaded(file)) return { role: 'loaded', why: 'Agents load a file of this name at every start.' };
  if (skillOf(file)) return { role: 'skill', why: 'It is part of a skill.' };
  return { role: 'notes', why: 'It lies in the memory.' };
}

export async function readRoles(_context: Context, _snapshot: Snapshot): Promise<Roles> {
  return { of: roleByPath, areReadTogether: shareReaders, key: '' };
}
