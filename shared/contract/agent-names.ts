// Apart from the method table, so that hooks can load these without zod.

export const agentNames = ['codex', 'gemini', 'claude', 'opencode', 'copilot', 'cursor', 'hermes'] as const;
export type AgentName = (typeof agentNames)[number];

export const agentTitles: Readonly<Record<AgentName, string>> = {
  codex: 'Codex',
  gemini: 'Gemini CLI',
  claude: 'Claude Code',
  opencode: 'OpenCode',
  copilot: 'Copilot CLI',
  cursor: 'Cursor',
  hermes: 'Hermes',
};

/** The clients that can be run once, with no tools. */
export const assistantAgents = ['claude', 'codex', 'gemini', 'opencode', 'copilot'] as const;

export const hookEvents = ['start', 'prompt', 'stop', 'compact', 'end'] as const;
export type HookEvent = (typeof hookEvents)[number];

/** What hooks do. Each is turned off on its own, without touching a client's settings. */
export const hookFeatures = [
  'resume',
  'notes',
  'sync',
  'handoff',
  'ask',
  'compact',
  'runs',
  'crystal',
  'recall',
] as const;
export type HookFeature = (typeof hookFeatures)[number];

export const hookFeatureTexts: Readonly<Record<HookFeature, { readonly title: string; readonly detail: string }>> = {
  resume: { title: 'Resume at the start', detail: 'Tells the agent where work stopped and what waits for review.' },
  notes: { title: 'A project’s notes', detail: 'Gives a session the notes of the project that it starts in.' },
  sync: { title: 'Sync around sessions', detail: 'Pulls at the start and pushes at the end, in the background.' },
  handoff: {
    title: 'Keep a handoff',
    detail: 'Notes the task and the last reply, for the next agent.',
  },
  ask: { title: 'Ask for checkpoints', detail: 'After several turns, and at most once in 45 minutes.' },
  compact: { title: 'Checkpoint before compaction', detail: 'Saves the state of the work before context is dropped.' },
  runs: { title: 'Record sessions', detail: 'Puts each session on the timeline as a run.' },
  crystal: { title: 'Roll up at the end', detail: 'Turns a session’s new checkpoints into a crystal.' },
  recall: { title: 'Recall at a prompt', detail: 'Adds the dead ends and decisions that bear on a request.' },
};

export function isAgentName(name: string | undefined): name is AgentName {
  return agentNames.some((known) => known === name);
}
