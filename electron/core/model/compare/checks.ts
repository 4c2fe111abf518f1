import { type Checks, checks } from '#shared/contract/health';
import type { Config } from '#shared/format/config';
import { isOwnFile } from '#shared/format/paths';
import { indexTarget } from '#shared/markdown/link-target';
import type { Dialect } from '#shared/markdown/document';
import type { Roles } from '#core/model/roles/read-roles';
import type { LiveEntry } from '#core/storage/memory/entry-id';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';

const DEFAULTS: Checks = { confirmAfterDays: 180, skills: false };

export function checksOf(config: Config): Checks {
  return { ...DEFAULTS, ...checks.partial().safeParse(config.checks).data };
}

/** Whether the detectors look at a file. Documents and records are not memory, so they cannot go stale. */
export function checkedIn(config: Config, roles: Roles): (file: string) => boolean {
  const { skills } = checksOf(config);
  const checked = new Set(['loaded', 'notes', ...(skills ? ['skill'] : [])]);
  return (file) => !isOwnFile(file) && checked.has(roles.of(file).role);
}

/** A decision says what was true on its day, and is replaced by another decision, so it neither ages nor contradicts. */
export function isRecord(dialect: Dialect): boolean {
  return dialect === 'adr' || dialect === 'decision-log' || dialect === 'crystal';
}

/** The entries that can be one of a pair. A line of Claude's index and its topic file are one thing, not two. */
export function comparableIn(file: LiveFile | null): readonly LiveEntry[] {
  if (!file || isRecord(file.dialect)) return [];
  return file.dialect === 'claude-index' ? file.entries.filter(({ text }) => !indexTarget(text)) : file.entries;
}

/** The other files that a reader of this one has surely loaded. A client's own memory may be read with no brief. */
export function loadedWith(snapshot: Snapshot, roles: Roles, file: string): string[] {
  const dialect = snapshot.parse(file)?.dialect;
  if (file.startsWith('clients/') || (dialect !== 'markdown' && dialect !== 'gemini')) return [];
  return roles.loadedByAll().filter((other) => other !== file);
}
