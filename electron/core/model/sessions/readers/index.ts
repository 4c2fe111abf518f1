import type { SessionAgent } from '#shared/sessions/session';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { gemini } from './gemini';
import { opencode } from './opencode';
import type { Reader } from './reader';

export const readers: Readonly<Record<SessionAgent, Reader>> = { claude, codex, gemini, opencode, copilot };
