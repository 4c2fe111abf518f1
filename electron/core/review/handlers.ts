import type { reviewMethods } from '#shared/contract/review';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof reviewMethods> = {};
