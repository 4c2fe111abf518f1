import type { gardenMethods } from '#shared/contract/garden';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof gardenMethods> = {};
