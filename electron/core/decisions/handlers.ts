import type { decisionsMethods } from '#shared/contract/decisions';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof decisionsMethods> = {};
