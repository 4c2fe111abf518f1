import type { projectsMethods } from '#shared/contract/projects';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof projectsMethods> = {};
