import fs from 'node:fs';
import type { AgentName } from '#shared/contract/agent-names';
import type { Check } from '#shared/contract/agents';
import type { Context } from '#core/base/context';
import { hasDirectLink } from '../wanted-files';
import { readClientText } from '../imports/client-text';
import { keepEarlier } from '../imports/earlier';
import { backUp } from '../install/backups';
import { writeLauncher } from '../launcher';
import { prepareHooks } from '../refresh';
import { changingAgents, readAgentsState } from '../state';
import { readSetup } from '../setup-record';
import { fitOut } from '../setup/apply';
import { shadowOf } from './brief-checks';
import { doctor } from './doctor';

export async function repair(context: Context, agents?: readonly AgentName[]): Promise<Check[]> {
  const { environment } = context;
  await changingAgents(context, async () => {
    const setup = readSetup(environment);
    if (!setup?.installations.length) return;
    const state = await readAgentsState(context, setup);
    writeLauncher(environment);
    for (const installation of setup.installations.filter(({ agent }) => agents?.includes(agent) ?? true)) {
      const shadow = shadowOf(state, installation);
      if (shadow) {
        backUp(environment, installation.id, shadow, fs.readFileSync(shadow));
        await keepEarlier(state, installation, shadow, readClientText(shadow) ?? '');
      }
      // A direct link is no fault, so a repair leaves it.
      await fitOut(state, { ...installation, keepsDirectLink: hasDirectLink(environment, setup.memory, installation) });
      if (shadow) fs.rmSync(shadow);
    }
    await prepareHooks(state);
  });
  return doctor(context);
}
