import type { Command } from 'commander';
import { collect } from '../../command';

const lists = {
  decision: 'something settled, with its reason',
  finding: 'something learned',
  'dead-end': 'something tried that failed, and why',
  'open-loop': 'something unfinished',
  test: 'a check that was run, and its result',
  'next-action': 'what to do next',
  evidence: 'a file, commit or address that backs this up',
  'memory-candidate': 'a fact worth keeping; it becomes a proposal',
  close: 'an open loop that is done, by its text or words that only it holds',
};

type List =
  | 'decision'
  | 'finding'
  | 'deadEnd'
  | 'openLoop'
  | 'test'
  | 'nextAction'
  | 'evidence'
  | 'memoryCandidate'
  | 'close';

export type RecordOptions = Partial<Record<List, string[]> & Record<'title' | 'project' | 'agent', string>> & {
  readonly inProject?: boolean;
};

/** Adds the options that `checkpoint` and `crystal` share. */
export function withRecordOptions(command: Command): Command {
  command
    .option('--project <name>', 'the project (default: the one in this folder)')
    .option('--title <text>', "a title (default: the body's first line)")
    .option('--agent <name>', 'the agent that is writing')
    .option('--in-project', "write into the project's own folder, not the memory");
  for (const [flag, meaning] of Object.entries(lists)) {
    command.option(`--${flag} <text>`, `${meaning} (repeatable)`, collect);
  }
  return command;
}

export function recordInput(options: RecordOptions) {
  return {
    project: options.project,
    title: options.title,
    agent: options.agent,
    into: options.inProject ? 'project' : 'memory',
    decisions: options.decision,
    findings: options.finding,
    deadEnds: options.deadEnd,
    openLoops: options.openLoop,
    tests: options.test,
    nextActions: options.nextAction,
    evidence: options.evidence,
    memoryCandidates: options.memoryCandidate,
    close: options.close,
  } as const;
}
