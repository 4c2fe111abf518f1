import type { curateMethods } from '#shared/contract/curate';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof curateMethods> = {};
