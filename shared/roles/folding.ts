import type { Role } from '../contract/roles';

/** What is not memory, and so is out of sight until the person asks for it. */
export const FOLDED_ROLES: readonly Role[] = ['record', 'document'];

export const isMemory = ({ role }: { readonly role: Role }) => !FOLDED_ROLES.includes(role);
