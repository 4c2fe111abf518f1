import type { AgentName } from '#shared/contract/agent-names';
import type { PlannedChange } from '#shared/contract/agents';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';
import { collectEdits } from '../brief/collect-edits';
import { isTextHandled, removeBrief } from '../brief/store';
import { wantedBriefFiles } from '../wanted-files';
import { readClientText } from '../imports/client-text';
import { forgetEarlier, offerEarlier } from '../imports/earlier';
import { backUp } from '../install/backups';
import { findInstallRecord, readInstallRecords } from '../install/install-record';
import { planManagedFile, planSteps } from '../install/steps';
import { briefFile } from '#core/base/agent-folders';
import { changingAgents, readAgentsState } from '../state';
import { type Installation, readSetup, type SetupRecord, withoutInstallation, writeSetup } from '../setup-record';
import { describeStep } from './plan';

function chosenIn({ environment }: Context, agents?: readonly AgentName[]): Installation[] {
  return (readSetup(environment)?.installations ?? []).filter(
    ({ agent, profile }) => !profile && (agents?.includes(agent) ?? true),
  );
}

export function planUnlink(context: Context, agents?: readonly AgentName[]): PlannedChange[] {
  const { environment } = context;
  return chosenIn(context, agents).flatMap(({ id, agent }) =>
    planSteps(environment, id, []).map((step) => describeStep(environment, agent, step)),
  );
}

/** An edit that is still in the brief becomes a proposal or, where the memory cannot be opened, at least a backup. */
export async function rescueEdits(context: Context, setup: SetupRecord, installation: Installation): Promise<void> {
  const { environment } = context;
  const { id } = installation;
  try {
    const state = await readAgentsState(context, setup);
    await collectEdits(state, installation);
    await offerEarlier(state, installation);
    // An edited copy is Coppice's again once the edit is safe, and so gives way to the earlier file.
    for (const copy of wantedBriefFiles(environment, setup, installation)) {
      if (copy.kind === 'file' && findInstallRecord(environment, id, copy.path)?.done)
        planManagedFile(environment, id, copy)?.apply?.();
    }
  } catch (error) {
    log(environment, `unlinking ${id}`, error);
    const text = readClientText(briefFile(environment, id));
    if (text !== null && !isTextHandled(environment, id, text))
      backUp(environment, id, briefFile(environment, id), text);
  }
}

export function forgetInstallation({ environment }: Context, id: string): void {
  removeBrief(environment, id);
  forgetEarlier(environment, id);
  writeSetup(environment, withoutInstallation(readSetup(environment)!, id));
}

export function unlink(context: Context, agents?: readonly AgentName[]): Promise<PlannedChange[]> {
  const { environment } = context;
  return changingAgents(context, async () => {
    const changes: PlannedChange[] = [];
    for (const installation of chosenIn(context, agents)) {
      const { id, agent } = installation;
      await rescueEdits(context, readSetup(environment)!, installation);
      for (const step of planSteps(environment, id, [])) {
        step.apply?.();
        changes.push(describeStep(environment, agent, step));
      }
      // With a settings file that could not be read, the agent stays on record, so that `unlink` can be run again.
      if (readInstallRecords(environment, id).length === 0) forgetInstallation(context, id);
    }
    return changes;
  });
}
