import type { AgentName } from '#shared/contract/agent-names';
import { claude } from './claude';
import type { Client } from './client';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import { gemini } from './gemini';
import { hermes } from './hermes';
import { opencode } from './opencode';

export const clients: Readonly<Record<AgentName, Client>> = {
  codex,
  gemini,
  claude,
  opencode,
  copilot,
  cursor,
  hermes,
};
