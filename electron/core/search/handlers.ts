import type { searchMethods } from '#shared/contract/search';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof searchMethods> = {};
