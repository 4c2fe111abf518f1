import { agentTitles, hookFeatures } from '#shared/contract/agent-names';
import type { agentsMethods, HookChoices } from '#shared/contract/agents';
import { CoppiceError } from '#shared/errors';
import type { Context, Handlers } from '#core/base/context';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { checkRemote } from '#core/actions/sync/clone';
import { previewBrief } from './brief/preview';
import { chooseBrief } from './brief/ticks';
import { clients } from './clients/index';
import { doctor } from './doctor/doctor';
import { repair } from './doctor/repair';
import { reportAgents } from './doctor/report';
import { createProfile, removeProfile } from './profiles/create';
import { readProfiles } from './profiles/store';
import { templatesIn } from './profiles/template';
import { readForAgent } from './read-file';
import { refreshAgents } from './refresh';
import { changingAgents } from './state';
import {
  disabledHooks,
  readSetup,
  setDisabledHooks,
  setupOrDefault,
  withInstallations,
  writeSetup,
} from './setup-record';
import { applySetup } from './setup/apply';
import { nextMachineCommand } from './setup/memory-source';
import { planSetup } from './setup/plan';
import { planUnlink, unlink } from './setup/unlink';
import { survey } from './survey';

function hookChoices({ environment }: Context): HookChoices {
  const off = disabledHooks(environment);
  return Object.fromEntries(hookFeatures.map((feature) => [feature, !off.includes(feature)])) as HookChoices;
}

export const handlers: Handlers<typeof agentsMethods> = {
  'agents.survey': (context, { folder }) => survey(context, folder),
  'agents.checkRemote': (context, { url }) => checkRemote(context, url).then(() => null),
  'agents.plan': planSetup,
  'agents.setup': applySetup,
  'agents.previewBrief': previewBrief,
  'agents.chooseBrief': (context, { ticks }) => chooseBrief(context, ticks),
  async 'agents.publish'(context, remote) {
    await context.call('sync.setRemote', remote);
    await context.call('sync.run', {});
    await context.call('sync.configure', { automatic: true });
    return { nextMachine: await nextMachineCommand(context) };
  },
  'agents.planUnlink': (context, { agents }) => planUnlink(context, agents),
  'agents.unlink': (context, { agents }) => unlink(context, agents),
  'agents.list': reportAgents,
  'agents.doctor': doctor,
  'agents.repair': (context, { agents }) => repair(context, agents),
  'agents.refresh': refreshAgents,
  'agents.read': (context, { file }) => readForAgent(context, file),
  'agents.setOwnMemory': (context, { agent, mode }) =>
    changingAgents(context, async () => {
      const setup = readSetup(context.environment);
      const installation = setup?.installations.find(({ id }) => id === agent);
      if (!clients[agent].ownFiles)
        throw new CoppiceError('usage', `${agentTitles[agent]} keeps no memory files that Coppice can read.`);
      if (!setup || !installation)
        throw new CoppiceError(
          'not-found',
          `${agentTitles[agent]} is not set up.`,
          `Run coppice setup --agents ${agent}.`,
        );
      writeSetup(context.environment, withInstallations(setup, [{ ...installation, ownMemory: mode }]));
      await refreshAgents(context);
    }),
  'agents.hooks': hookChoices,
  'agents.setHook'(context, { feature, enabled }) {
    const others = disabledHooks(context.environment).filter((one) => one !== feature);
    setDisabledHooks(context.environment, enabled ? others : [...others, feature]);
    return hookChoices(context);
  },
  async 'agents.profiles'({ environment, folder }) {
    const { memory } = setupOrDefault(environment, folder());
    const { committed } = await readSnapshot({ environment, folder: () => memory });
    return { profiles: readProfiles(environment), templates: templatesIn([...committed.keys()]).sort() };
  },
  'agents.createProfile': createProfile,
  'agents.removeProfile': (context, { name }) => removeProfile(context, name),
};
