import fs from 'node:fs';
import path from 'node:path';
import { type AgentName, agentNames } from '#shared/contract/agent-names';
import type { PlannedChange, SetupChoices } from '#shared/contract/agents';
import { CONFIG_FILE } from '#shared/format/paths';
import type { Context } from '#core/base/context';
import { readText } from '#core/base/disk';
import { type Environment, labelFolder } from '#core/base/environment';
import { loadMachine } from '#core/base/machine';
import { clients } from '../clients/index';
import { wantedFiles, hasDirectLink, skillsIn } from '../wanted-files';
import { readInstructions } from '../imports/earlier';
import { findOwnFiles } from '../imports/own-memories';
import { teachesCoppice } from '../imports/skill';
import { addedLines, type Step } from '../install/step';
import { planSteps } from '../install/steps';
import { isLauncherCurrent } from '../launcher';
import { briefFile, launcherFile } from '#core/base/agent-folders';
import { type Installation, readSetup, type SetupRecord, setupOrDefault, withInstallations } from '../setup-record';
import { readInstallation, instructionFile } from '../site';
import { gitIgnores } from '#core/storage/memory/ignore-rules';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { PERSONAL_CONTEXT_FILE } from '#core/storage/memory/skill-text';
import { chosenFolder, findAgent, holdings, refuseDemo } from '../survey';
import { planMemory } from './memory-source';

export interface Plan {
  /** The record as it will be. */
  readonly setup: SetupRecord;
  /** The installations that this run makes or checks. */
  readonly chosen: readonly Installation[];
}

export function describeStep(
  environment: Environment,
  agent: AgentName | null,
  { action, path: file, summary, lines }: Step,
): PlannedChange {
  return { agent, action, path: labelFolder(environment, file), summary, lines };
}

export function decide(context: Context, choices: SetupChoices): Plan {
  const { environment } = context;
  const memory = chosenFolder(context, choices.folder);
  if (!choices.folder) refuseDemo(environment, memory);
  const earlier = setupOrDefault(environment, memory);
  const agents =
    choices.agents ??
    agentNames.filter((agent) => {
      const { found, linked } = findAgent(environment, agent);
      return found || linked;
    });
  const chosen = agentNames
    .filter((agent) => agents.includes(agent))
    .map((agent) => ({
      ...readInstallation(environment, agent),
      ...(choices.directLinks && { keepsDirectLink: choices.directLinks === 'keep' }),
    }));
  // Windows allows file links only in developer mode.
  const usual = environment.platform === 'win32' && earlier.installations.length === 0 ? 'copy' : earlier.placement;
  const setup = withInstallations(
    { ...earlier, memory, tools: choices.tools ?? earlier.tools, placement: choices.placement ?? usual },
    chosen,
  );
  return { setup, chosen };
}

/** The file from which a client takes its global instructions, before it is linked. */
export function earlierFile(environment: Environment, installation: Installation): string | null {
  const own = instructionFile(environment, installation);
  if (!own || fs.existsSync(briefFile(environment, installation.id))) return null;
  const fallback = clients[installation.agent].fallback?.({
    home: environment.home,
    variables: installation.variables,
  });
  return [own, fallback].find((file) => file && fs.existsSync(file)) ?? null;
}

function plannedImports(environment: Environment, setup: SetupRecord, installation: Installation): Step[] {
  const earlier = earlierFile(environment, installation);

  const text =
    earlier && !hasDirectLink(environment, setup.memory, installation) && readInstructions(environment, earlier);
  const isNew = !readSetup(environment)?.installations.some(({ id }) => id === installation.id);
  const own = isNew
    ? findOwnFiles(environment, setup.memory, installation).filter((file) => fs.existsSync(file.path))
    : [];
  const steps: Step[] = [];
  if (text && text.trim()) {
    steps.push({
      action: 'propose',
      path: earlier,
      summary: 'Offer for review what the memory lacks. The agent keeps it until you decide',
      lines: addedLines(text),
    });
  }
  if (own[0]) {
    const lines = own.map((file) => `+ ${labelFolder(environment, file.path)}`);
    steps.push({
      action: 'propose',
      path: own[0].path.slice(0, -own[0].name.length - 1),
      summary: 'Offer its own memories for review. The files stay as they are',
      lines,
    });
  }
  return steps;
}

async function ignoresSkill({ environment }: Context, memory: string): Promise<boolean> {
  if (holdings(environment, memory) !== 'memory') return false;
  return gitIgnores(await readSnapshot({ environment, folder: () => memory }), PERSONAL_CONTEXT_FILE);
}

/** What set-up does besides changing clients' homes. */
export async function planShared(
  context: Context,
  choices: SetupChoices,
  { setup, chosen }: Plan,
): Promise<PlannedChange[]> {
  const { environment } = context;
  const memory = await planMemory(context, setup.memory, choices);
  const steps: Step[] = [];
  if (choices.machine && choices.machine !== loadMachine(environment).name) {
    steps.push({ action: 'merge', path: choices.machine, summary: 'Use this name for the machine', lines: [] });
  }
  if (chosen.length > 0 && !isLauncherCurrent(environment)) {
    steps.push({
      action: 'create',
      path: launcherFile(environment),
      summary: 'Write the launcher that hooks and MCP settings call',
      lines: [],
    });
  }
  const ticked = Object.entries(choices.ticks ?? {}).map(([file, isIn]) => `${isIn ? '+' : '-'} ${file}`);
  if (ticked.length > 0) {
    const settings = path.join(setup.memory, CONFIG_FILE);
    steps.push({ action: 'merge', path: settings, summary: 'Note which files the briefs hold', lines: ticked });
  }
  const skill = path.join(setup.memory, PERSONAL_CONTEXT_FILE);
  const isFirst = !readSetup(environment)?.installations.length;
  if (
    isFirst &&
    chosen.length > 0 &&
    holdings(environment, setup.memory) !== 'nothing' &&
    !teachesCoppice(readText(skill)) &&
    !(await ignoresSkill(context, setup.memory))
  ) {
    steps.push({
      action: 'propose',
      path: skill,
      summary: `Offer ${fs.existsSync(skill) ? 'an update of the' : 'the'} skill that teaches agents the routine`,
      lines: [],
    });
  }
  return [
    ...(memory ? [memory] : []),
    ...steps.map((step) => describeStep(environment, null, step)),
    ...chosen.flatMap((one) =>
      plannedImports(environment, setup, one).map((step) => describeStep(environment, one.agent, step)),
    ),
  ];
}

export const byAgent = (changes: readonly PlannedChange[]) =>
  [null, ...agentNames].flatMap((name) => changes.filter(({ agent }) => agent === name));

export async function planSetup(context: Context, choices: SetupChoices): Promise<PlannedChange[]> {
  const { environment } = context;
  const plan = decide(context, choices);
  const { setup, chosen } = plan;
  const startsFresh = !choices.from && holdings(environment, setup.memory) === 'nothing';
  const skills = startsFresh ? ['personal-context'] : skillsIn(setup.memory);
  const managed = chosen.flatMap((one) =>
    planSteps(environment, one.id, wantedFiles(environment, setup, one, skills)).map((step) =>
      describeStep(environment, one.agent, step),
    ),
  );
  return byAgent([...(await planShared(context, choices, plan)), ...managed]);
}
