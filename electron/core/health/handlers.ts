import type { healthMethods } from '#shared/contract/health';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof healthMethods> = {};
