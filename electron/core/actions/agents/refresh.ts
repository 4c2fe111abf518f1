import type { Context } from '#core/base/context';
import { digest } from '#core/base/digest';
import { readText } from '#core/base/disk';
import { prepareJournal } from '#core/actions/journal/prepare';
import { log } from '#core/base/log';
import { countPending } from '#core/model/pending/pending';
import { collectEdits } from './brief/collect-edits';
import { composeBrief, skillsFor } from './brief/compose';
import { writeBrief } from './brief/store';
import { wantedBriefFiles, SKILL, wantedSkillLinks } from './wanted-files';
import { offerEarlier, undecidedEarlier } from './imports/earlier';
import { syncMirrors } from './imports/mirrors';
import { offerOwnMemories } from './imports/own-memories';
import { findInstallRecord } from './install/install-record';
import { planManagedFile, planSteps } from './install/steps';
import { prepareNotes } from './notes/prepare-notes';
import { mendLauncher } from './launcher';
import { briefFile } from '#core/base/agent-folders';
import { countProposalFiles, writePrepared } from './prepared';
import { changingAgents, type AgentsState, readAgentsState } from './state';
import { type Installation, setupOrDefault } from './setup-record';

const ATTEMPTS = 3;

/** Collects edits, then rewrites the brief. An edit that lands in between is collected on the next round. */
export async function refreshBrief(state: AgentsState, installation: Installation): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await collectEdits(state, installation);
    const brief = await composeBrief(state, installation, undecidedEarlier(state, installation));
    if (writeBrief(state.environment, installation.id, brief)) return;
  }
}

export async function offerImports(state: AgentsState, installation: Installation): Promise<void> {
  const { ownMemory = 'propose', profile } = installation;
  await offerEarlier(state, installation);
  if (ownMemory === 'mirror') await syncMirrors(state, installation);
  else if (ownMemory === 'propose' && !profile) await offerOwnMemories(state, installation);
}

/** Keeps managed copies and skill links in step. A link that somebody has replaced is for the person to repair. */
async function followMemory(state: AgentsState, installation: Installation): Promise<void> {
  const { environment, setup } = state;
  const { id } = installation;
  for (const copy of wantedBriefFiles(environment, setup, installation)) {
    if (copy.kind === 'file' && findInstallRecord(environment, id, copy.path)?.done)
      planManagedFile(environment, id, copy)?.apply?.();
  }
  const links = wantedSkillLinks(environment, setup, installation, await skillsFor(state, installation));
  for (const step of planSteps(environment, id, links, SKILL)) step.apply?.();
}

/** Notes for hooks what the briefs were made from. */
export async function prepareHooks(state: AgentsState): Promise<void> {
  const { context, setup, snapshot } = state;
  const { environment } = context;
  await prepareJournal(context);
  await prepareNotes(state);
  const briefs = setup.installations.flatMap(({ id }) => {
    const text = readText(briefFile(environment, id));
    return text === null ? [] : [[id, digest(text)] as const];
  });
  writePrepared(environment, {
    head: snapshot.head,
    briefs: Object.fromEntries(briefs),
    waiting: await countPending(snapshot),
    ...countProposalFiles(setup.memory),
  });
}

/** Trouble with one client is logged, and shown by `doctor`; it does not keep the others from their briefs. */
export function refreshAgents(context: Context): Promise<void> {
  const { environment } = context;
  return changingAgents(context, async () => {
    const state = await readAgentsState(context, setupOrDefault(environment, context.folder()));
    for (const installation of state.setup.installations) {
      for (const part of [refreshBrief, followMemory, offerImports]) {
        await part(state, installation).catch((error) => log(environment, `refreshing ${installation.id}`, error));
      }
    }
    if (state.setup.installations.length > 0) mendLauncher(environment);
    await prepareHooks(state);
  });
}
