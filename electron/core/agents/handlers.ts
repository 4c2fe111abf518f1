import type { agentsMethods } from '#shared/contract/agents';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof agentsMethods> = {};
