import { agentTitles } from '#shared/contract/agent-names';
import type { PlannedChange, SetupChoices, SetupResult } from '#shared/contract/agents';
import type { Context } from '#core/base/context';
import { labelFolder } from '#core/base/environment';
import { describeFailure } from '#core/base/failure';
import { updateMachine } from '#core/base/machine';
import { beginReview } from '#core/storage/memory/begin';
import { holdsDemo } from '#core/storage/memory/demo-marker';
import { readSnapshot, requireWritable } from '#core/storage/memory/snapshot';
import { countPending } from '#core/model/pending/pending';
import { skillsFor } from '../brief/compose';
import { chooseBrief } from '../brief/ticks';
import { examineAll } from '../doctor/doctor';
import { wantedFiles } from '../wanted-files';

import { keepEarlier, readInstructions } from '../imports/earlier';
import { offerSkill } from '../imports/skill';
import { backupFolder } from '../install/backups';
import { leave } from '../install/step';
import { planSteps } from '../install/steps';
import { writeLauncher } from '../launcher';
import { briefFile } from '#core/base/agent-folders';
import { offerImports, refreshAgents, refreshBrief } from '../refresh';
import { changingAgents, type AgentsState, readAgentsState } from '../state';
import { type Installation, writeSetup } from '../setup-record';
import { clientFolder, instructionFile } from '../site';
import { nextMachineCommand, provideMemory } from './memory-source';
import { byAgent, decide, describeStep, earlierFile, planShared } from './plan';

/**
 * Makes one client's home what it should be, doing only what is missing. Whatever text is there is saved and put into
 * the brief before anything is replaced. A step that fails is reported, and the others go on.
 */
export async function fitOut(state: AgentsState, installation: Installation): Promise<PlannedChange[]> {
  const { environment, setup } = state;
  const { id, agent } = installation;
  const attempt = async (file: string, work: () => unknown) => {
    try {
      await work();
      return null;
    } catch (error) {
      return leave(file, describeFailure(environment, error).message);
    }
  };
  const failed = await attempt(instructionFile(environment, installation) ?? briefFile(environment, id), async () => {
    const earlier = earlierFile(environment, installation);
    if (earlier) await keepEarlier(state, installation, earlier, readInstructions(environment, earlier) ?? '');
    await refreshBrief(state, installation);
  });
  if (failed) return [describeStep(environment, agent, failed)];
  const unoffered = await attempt(clientFolder(environment, installation), () => offerImports(state, installation));
  const changes = unoffered ? [describeStep(environment, agent, unoffered)] : [];
  for (const step of planSteps(
    environment,
    id,
    wantedFiles(environment, setup, installation, await skillsFor(state, installation)),
  )) {
    changes.push(describeStep(environment, agent, (await attempt(step.path, () => step.apply?.())) ?? step));
  }
  return changes;
}

export function applySetup(context: Context, choices: SetupChoices): Promise<SetupResult> {
  const { environment } = context;
  return changingAgents(context, async () => {
    const plan = decide(context, choices);
    const { setup, chosen } = plan;
    const changes = await planShared(context, choices, plan);
    if (choices.machine) updateMachine(environment, { name: choices.machine });
    await provideMemory(context, setup.memory, choices);
    // Opening remembers any memory but the demo.
    if (holdsDemo(setup.memory)) updateMachine(environment, { memory: setup.memory });
    const snapshot = await readSnapshot(context);
    requireWritable(snapshot);
    await beginReview(context, snapshot);
    if (choices.ticks) await chooseBrief(context, choices.ticks);

    const state = await readAgentsState(context, setup);
    writeSetup(environment, setup);
    if (chosen.length > 0) writeLauncher(environment);
    for (const [done, installation] of chosen.entries()) {
      context.signal.throwIfAborted();
      context.progress({ label: `Connecting ${agentTitles[installation.agent]}`, done, total: chosen.length });
      changes.push(...(await fitOut(state, installation)));
    }
    if (chosen.length > 0) await offerSkill(state);
    await refreshAgents(context);

    context.progress({ label: 'Verifying' });
    return {
      folder: setup.memory,
      changes: byAgent(changes),
      checks: await examineAll(state),
      backups: labelFolder(environment, backupFolder(environment)),
      waiting: await countPending(state.snapshot),
      nextMachine: await nextMachineCommand(context),
    };
  });
}
