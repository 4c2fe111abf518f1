import type { PlannedChange } from '#shared/contract/agents';

/** One change to one path, described before it is made. */
export interface Step extends Omit<PlannedChange, 'agent'> {
  /** Missing where the step cannot be taken; the summary then says why. */
  readonly apply?: () => void;
}

export const leave = (path: string, summary: string): Step => ({ action: 'leave', path, summary, lines: [] });

export const addedLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => `+ ${line}`);
