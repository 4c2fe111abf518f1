import fs from 'node:fs';
import path from 'node:path';
import { agentTitles } from '#shared/contract/agent-names';
import type { Profile } from '#shared/contract/agents';
import { CoppiceError } from '#shared/errors';
import type { Input } from '#shared/contract/methods';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { matching } from '#shared/roles/patterns';
import { clients } from '../clients/index';
import { examine } from '../doctor/doctor';
import { isSkillNamed, skillsIn } from '../wanted-files';
import { backupFolder } from '../install/backups';
import { readInstallRecords, removeInstallRecord } from '../install/install-record';
import { mendLauncher } from '../launcher';
import { changingAgents, type AgentsState, readAgentsState } from '../state';
import {
  type Installation,
  profileId,
  readSetup,
  setupOrDefault,
  withInstallations,
  writeSetup,
} from '../setup-record';
import { fitOut } from '../setup/apply';
import { forgetInstallation, rescueEdits } from '../setup/unlink';
import { refuseDemo } from '../survey';
import { findProfile, profileHome } from './store';
import { readTemplate } from './template';

async function checkTemplate({ live, setup }: AgentsState, name: string): Promise<void> {
  const { file, files, skills } = await readTemplate(live, name);
  const missing = [
    ...files.filter((pattern) => matching(live.paths, [pattern]).length === 0),
    ...skills.filter((name) => !skillsIn(setup.memory).some((skill) => isSkillNamed(skill, name))),
  ];
  if (missing.length > 0)
    throw new CoppiceError('not-found', `${file} names what the memory lacks: ${missing.join(', ')}.`);
}

function forget(context: Context, id: string): void {
  for (const installed of readInstallRecords(context.environment, id))
    removeInstallRecord(context.environment, id, installed);
  forgetInstallation(context, id);
}

/** Makes a worker's home and verifies it. One that fails is removed again. */
export function createProfile(
  context: Context,
  { name, agent, template }: Input<'agents.createProfile'>,
): Promise<Profile> {
  const { environment } = context;
  return changingAgents(context, async () => {
    const [variable] = clients[agent].homeVariables;
    if (!variable)
      throw new CoppiceError(
        'usage',
        `${agentTitles[agent]} has no setting that moves its home, so it can have no profile.`,
      );
    const [id, home] = [profileId(name), profileHome(environment, name)];
    const earlier = setupOrDefault(environment, context.folder());
    refuseDemo(environment, earlier.memory);
    if (earlier.installations.some((one) => one.id === id) || fs.existsSync(home)) {
      throw new CoppiceError(
        'already-exists',
        `There is a profile called ${name} already.`,
        `Choose another name, or run coppice profile remove ${name}.`,
      );
    }
    const installation: Installation = {
      id,
      agent,
      variables: { [variable]: home },
      profile: { name, template: template ?? null },
    };
    const state = await readAgentsState(context, withInstallations(earlier, [installation]));
    if (template) await checkTemplate(state, template);
    writeSetup(environment, state.setup);
    try {
      mendLauncher(environment);
      const left = (await fitOut(state, installation)).find(({ action }) => action === 'leave')?.summary;
      const fault = left ?? (await examine(state, installation)).find(({ ok }) => !ok)?.message;
      if (fault) throw new CoppiceError('verification-failed', `The profile did not verify, and was removed. ${fault}`);
      return findProfile(environment, name);
    } catch (error) {
      if (fs.existsSync(home)) fs.rmSync(home, { recursive: true });
      forget(context, id);
      throw error;
    }
  });
}

/** The home may hold a sign-in and transcripts, so it is moved among the backups and not deleted. */
export function removeProfile(context: Context, name: string): Promise<{ backup: string }> {
  const { environment } = context;
  return changingAgents(context, async () => {
    const { home } = findProfile(environment, name);
    const setup = readSetup(environment)!;
    const id = profileId(name);
    await rescueEdits(
      context,
      setup,
      setup.installations.find((one) => one.id === id)!,
    );
    const backup = path.join(backupFolder(environment), id, `home-${environment.now().getTime()}`);
    fs.mkdirSync(path.dirname(backup), { recursive: true });
    if (fs.existsSync(home)) fs.renameSync(home, backup);
    forget(context, id);
    return { backup: labelFolder(environment, backup) };
  });
}
