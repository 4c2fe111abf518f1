/** The clients whose transcripts Coppice can read. */
export const sessionAgents = ['claude', 'codex', 'gemini', 'opencode', 'copilot'] as const;
export type SessionAgent = (typeof sessionAgents)[number];

/** Starts the name of the folder in which Coppice runs the person's client for itself. Such a run is no session. */
export const ASSISTANT_FOLDER_PREFIX = 'coppice-assistant-';
/** Is set for such a run, so that Coppice's hooks do nothing if the client starts them after all. */
export const ASSISTANT_VARIABLE = 'COPPICE_ASSISTANT';

/** Words in a conversation. `pasted` is what the person sent and did not write, such as a log or a generated plan. */
export interface Turn {
  readonly kind: 'person' | 'pasted' | 'agent';
  readonly at: string;
  /** As it was said, except that secrets are masked and a very long text is cut. */
  readonly text: string;
}

/** Something that the agent did, or tried to do. */
export interface Action {
  readonly kind: 'command' | 'write' | 'skill' | 'proposal' | 'checkpoint';
  readonly at: string;
  /** The command line, the file as the agent named it, the skill's name, or what it gave Coppice. */
  readonly text: string;
}

export type Step = Turn | Action;

export const isTurn = (step: Step): step is Turn =>
  step.kind === 'person' || step.kind === 'pasted' || step.kind === 'agent';

export interface SessionSummary {
  /** The client's own id. A session that was resumed or forked has that of its first transcript. */
  readonly id: string;
  readonly agent: SessionAgent;
  /** A slug. Null for a session that began in no project, such as in the home folder. */
  readonly project: string | null;
  /** The folder that it began in. */
  readonly folder: string;
  readonly title: string;
  readonly startedAt: string;
  readonly endedAt: string;
  /** How many times the person spoke. */
  readonly turns: number;
}

export interface Session extends SessionSummary {
  /** In the order of the conversation. */
  readonly steps: readonly Step[];
}
