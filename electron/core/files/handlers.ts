import type { filesMethods } from '#shared/contract/files';
import type { Handlers } from '../context';

export const handlers: Handlers<typeof filesMethods> = {};
