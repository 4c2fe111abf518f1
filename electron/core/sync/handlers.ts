import type { syncMethods } from '#shared/contract/sync';
import type { Handlers } from '../context';

export const handlers: Partial<Handlers<typeof syncMethods>> = {};
