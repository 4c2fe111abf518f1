import type { journalMethods } from '#shared/contract/journal';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof journalMethods> = {};
