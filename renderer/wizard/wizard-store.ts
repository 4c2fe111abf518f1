import { create } from 'zustand';
import type { AgentName } from '#shared/contract/agent-names';
import type { BriefTicks, SetupChoices, SetupResult, Survey } from '#shared/contract/agents';
import { navigate } from '../client/router';

export const steps = ['Memory', 'Agents', 'Changes', 'Verify'] as const;

export type Step = (typeof steps)[number];

export interface Draft {
  /** The last that was reached. The address says which one is shown. */
  readonly step: Step;
  readonly source: 'clone' | 'folder' | 'fresh';
  readonly url: string;
  readonly token: string;
  readonly folder: string;
  readonly machine: string;
  readonly answers: NonNullable<SetupChoices['answers']>;
  readonly agents: readonly AgentName[];
  readonly tools: 'allow' | 'ask';
  readonly directLinks: 'replace' | 'keep';
  readonly ticks: BriefTicks;
  readonly result?: SetupResult;
}

export const useWizard = create<{ readonly draft: Draft | null }>(() => ({ draft: null }));

export function beginWizard({ folder, holds, machine, agents, tools }: Survey, from: string | undefined): void {
  const source = from === 'clone' || holds === 'nothing' ? 'clone' : 'folder';
  const chosen = agents.filter(({ found, linked }) => found || linked).map(({ agent }) => agent);
  useWizard.setState({
    draft: {
      step: 'Memory',
      source,
      url: '',
      token: '',
      folder,
      machine,
      answers: {},
      agents: chosen,
      tools,
      directLinks: 'replace',
      ticks: {},
    },
  });
}

export const endWizard = () => useWizard.setState({ draft: null });

export const change = (part: Partial<Draft>) =>
  useWizard.setState(({ draft }) => ({ draft: draft && { ...draft, ...part } }));

/** Each step has an address, so that Back in a browser goes to the one before. */
export function goTo(step: Step): void {
  change({ step });
  navigate('wizard', { step });
}

export function shownStep({ step, result }: Draft, asked: string | undefined): Step {
  if (result) return 'Verify';
  return steps.slice(0, steps.indexOf(step) + 1).find((one) => one === asked) ?? 'Memory';
}

/** What was typed stays when the person leaves the wizard half way. */
export function leaveWizard(): void {
  if (useWizard.getState().draft?.result) endWizard();
}

/** Leaves the token out, which only the clone itself needs. */
export function choicesOf({ source, url, folder, machine, answers, agents, tools, directLinks, ticks }: Draft) {
  return {
    folder,
    machine,
    agents: [...agents],
    tools,
    directLinks,
    ...(source === 'clone' && { from: url }),
    ...(source === 'folder' && Object.keys(ticks).length > 0 && { ticks }),
    ...(source === 'fresh' && { answers }),
  };
}
