import path from 'node:path';
import type { Check } from '#shared/contract/agents';
import { hasCode } from '#shared/errors';
import { orElse } from '#shared/or-else';
import type { Context } from '#core/base/context';
import { readText } from '#core/base/disk';
import { type Environment, labelFolder } from '#core/base/environment';
import { describeFailure } from '#core/base/failure';
import { lastHookRun } from '../activity';
import { skillsFor } from '../brief/compose';
import { clients } from '../clients/index';
import { SKILL, skillsIn, wantedSkillLinks } from '../wanted-files';
import { mirrorsOf } from '../imports/mirrors';
import type { ManagedFile } from '../install/managed-file';
import { planManagedFile, planSteps } from '../install/steps';
import { type AgentsState, readAgentsState } from '../state';
import { parseSettings } from '../settings/merge';
import { valueAt } from '../settings/setting';
import { type Installation, readSetup } from '../setup-record';
import { clientFolder, locateSite } from '../site';
import { briefFindings, broken, type Finding, fine } from './brief-checks';
import { checkLauncher } from './launcher-check';
import { checkTranscripts } from './transcript-checks';

const forPerson = (check: string, message: string): Finding => ({ check, ok: false, remedy: 'person', message });

function managedFileFinding({ environment }: AgentsState, installation: Installation, managed: ManagedFile): Finding {
  const { purpose } = managed;
  const label = labelFolder(environment, managed.path);
  const step = planManagedFile(environment, installation.id, managed);
  if (step)
    return step.apply
      ? broken(purpose, `${label} lacks all or part of the ${purpose}.`)
      : forPerson(purpose, `${label}: ${step.summary}`);
  const switchedOff = purpose.startsWith('hooks') && describeHooksOff(environment, installation);
  return switchedOff ? forPerson(purpose, switchedOff) : fine(purpose, `${label} has the ${purpose}.`);
}

function describeHooksOff(environment: Environment, installation: Installation): string | null {
  const { hookSwitch } = clients[installation.agent];
  if (!hookSwitch) return null;
  const file = path.join(clientFolder(environment, installation), hookSwitch.file);
  const settings = orElse(null, () => parseSettings('json', readText(file) ?? ''));
  if (valueAt(settings, hookSwitch.path) !== hookSwitch.off) return null;
  return `${hookSwitch.path.join('.')} in ${labelFolder(environment, file)} turns every hook off.`;
}

async function skillFinding(state: AgentsState, installation: Installation): Promise<Finding> {
  const { environment, setup } = state;
  const skills = await skillsFor(state, installation);
  const steps = planSteps(
    environment,
    installation.id,
    wantedSkillLinks(environment, setup, installation, skills),
    SKILL,
  );
  if (steps.length > 0)
    return broken(
      'skills',
      `Links are missing or left over for ${steps.map((step) => path.basename(step.path)).join(', ')}.`,
    );
  if (skills.length === 0) return fine('skills', 'There are no skills for it yet.');
  return fine('skills', `It finds ${skills.length === 1 ? `the skill ${skills[0]}` : `${skills.length} skills`}.`);
}

/** Skills are linked from where they lie, so one that git passes over works here and nowhere else. */
function unsyncedSkills({ setup, snapshot: { files } }: AgentsState): Check[] {
  const names = skillsIn(setup.memory).filter(
    (name) => !files.has(`skills/${name}/SKILL.md`) && !files.has(`skills/${name}`),
  );
  if (names.length === 0) return [];
  const message = `Agents here find these skills, but git ignores them or holds them in another repository, so they are not synced or reviewed: ${names.join(', ')}.`;
  return [{ agent: 'coppice', ...fine('unsynced skills', message), remedy: 'person' }];
}

async function collectFindings(state: AgentsState, installation: Installation): Promise<Finding[]> {
  const { environment, setup } = state;
  const { consent, managedFiles } = clients[installation.agent];
  const held =
    installation.ownMemory === 'mirror'
      ? Object.entries(mirrorsOf(state, installation).pairs).filter(([, pair]) => pair.held)
      : [];
  const hasRun = lastHookRun(environment, installation.id, 'start') !== null;
  return [
    ...(await briefFindings(state, installation)),
    await skillFinding(state, installation),
    ...managedFiles(locateSite(environment, setup, installation)).map((managed) =>
      managedFileFinding(state, installation, managed),
    ),
    ...held.map(([name, pair]) => forPerson('mirror', `A change has not been written back to ${name}: ${pair.held}.`)),
    ...(consent && !hasRun ? [{ ...fine('trust', consent), remedy: 'person' as const }] : []),
  ];
}

/** Reads only, and starts no process. */
export async function examine(state: AgentsState, installation: Installation): Promise<Check[]> {
  const findings = await collectFindings(state, installation).catch((error) => [
    forPerson('files', describeFailure(state.environment, error).message),
  ]);
  return findings.map((finding) => ({ agent: installation.agent, profile: installation.profile?.name, ...finding }));
}

export async function examineAll(state: AgentsState): Promise<Check[]> {
  const {
    environment,
    setup: { memory, installations },
  } = state;
  const checks: Check[] = [
    { agent: 'coppice', ...fine('memory', `The memory is ${labelFolder(environment, memory)}.`) },
    ...unsyncedSkills(state),
  ];
  if (installations.length > 0) checks.push(await checkLauncher(environment));
  for (const installation of installations) checks.push(...(await examine(state, installation)));
  return checks;
}

async function checkSetup(context: Context): Promise<Check[]> {
  const setup = readSetup(context.environment);
  if (!setup?.installations.length)
    return [{ agent: 'coppice', ...fine('setup', 'No agent is set up. Run `coppice setup`.'), remedy: 'person' }];
  try {
    return await examineAll(await readAgentsState(context, setup));
  } catch (error) {
    if (!hasCode(error, 'no-memory', 'not-a-repository', 'damaged-repository')) throw error;
    return [{ agent: 'coppice', ...forPerson('memory', `${error.message} Agents keep their last briefs.`) }];
  }
}

/** The memory's files that are passed over, such as one saved as UTF-16. */
async function checkFiles(context: Context): Promise<Check[]> {
  const memory = await context.call('memory.state', {});
  const problems = memory.state === 'open' ? memory.problems : [];
  return problems.map(({ message }) => ({ agent: 'coppice', ...forPerson('file', message) }));
}

export async function doctor(context: Context): Promise<Check[]> {
  return [...(await checkSetup(context)), ...(await checkFiles(context)), ...(await checkTranscripts(context))];
}
