import type { SessionAgent } from '#shared/sessions/session';
import { claude } from './claude';
import type { Reader } from './reader';

export const readers: Readonly<Record<SessionAgent, Reader>> = { claude };
