import type { Role } from '#shared/contract/roles';

export const ROLE_NAMES: Readonly<Record<Role, string>> = {
  loaded: 'Loaded',
  notes: 'Notes',
  skill: 'Skill',
  record: 'Record',
  document: 'Document',
};

export const ROLE_MEANINGS: Readonly<Record<Role, string>> = {
  loaded: 'loaded in every session',
  notes: 'read when an agent opens the file',
  skill: 'read when an agent uses the skill',
  record: 'kept as history, and not checked',
  document: 'not memory, and not checked',
};
