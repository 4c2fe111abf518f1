import { InvalidArgumentError } from 'commander';
import { type AgentName, agentNames, agentTitles, isAgentName } from '#shared/contract/agent-names';
import type { BriefPreview, Check, PlannedChange } from '#shared/contract/agents';
import { colour, oneLine, plain, table } from '../../terminal';

const MOST_LINES = 8;

export function parseAgent(name: string): AgentName {
  const known = name.trim().toLowerCase();
  if (isAgentName(known)) return known;
  throw new InvalidArgumentError(`The agents are ${agentNames.join(', ')}.`);
}

export const parseAgents = (list: string) => list.split(',').filter(Boolean).map(parseAgent);

export function changeLines(changes: readonly PlannedChange[], detail: 'lines' | 'summary'): string[] {
  return changes.flatMap(({ agent, action, path, summary, lines }, index) => {
    const shown = detail === 'lines' ? lines : [];
    return [
      ...(agent === changes[index - 1]?.agent ? [] : [colour.bold(agent ? agentTitles[agent] : 'Memory and machine')]),
      `  ${plain(path)}  ${(action === 'leave' ? colour.yellow : colour.dim)(plain(summary))}`,
      ...shown
        .slice(0, MOST_LINES)
        .map((line) => `    ${(line.startsWith('-') ? colour.red : colour.green)(oneLine(line, 160))}`),
      ...(shown.length > MOST_LINES
        ? [colour.dim(`    and ${shown.length - MOST_LINES} more lines (--json has all)`)]
        : []),
    ];
  });
}

/** The files that agents load, with their estimated tokens. */
export function briefLines({ files }: BriefPreview): string[] {
  const loaded = files.filter(({ agents }) => agents.length > 0);
  if (loaded.length === 0) return [];
  return [
    colour.bold('What agents load, in tokens'),
    ...loaded.map(({ file, tokens }) => `${String(tokens).padStart(8)}  ${plain(file)}`),
    colour.dim('  `coppice roles set FILE loaded` adds a file, and `notes` takes one out.'),
  ];
}

export function checkLines(checks: readonly Check[]): string[] {
  const mark = ({ ok, remedy }: Check) =>
    !ok ? colour.red('fault') : remedy === 'person' ? colour.yellow('to do') : colour.green('ok');
  return table(
    checks.map((one) => [mark(one), one.profile ? `profile ${one.profile}` : one.agent, one.check, plain(one.message)]),
  );
}
