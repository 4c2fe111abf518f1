import type { Context } from '#core/base/context';
import { readText } from '#core/base/disk';
import { prepareJournal } from '#core/actions/journal/prepare';
import { log } from '#core/base/log';
import { countPending } from '#core/model/pending/pending';
import { collectEdits } from './brief/collect-edits';
import { composeBrief, skillsFor } from './brief/compose';
import { writeBrief } from './brief/store';
import { briefFittings, SKILL, skillFittings } from './fittings';
import { offerEarlier, undecidedEarlier } from './imports/earlier';
import { syncMirrors } from './imports/mirrors';
import { offerOwnMemories } from './imports/own-memories';
import { fittedAt } from './install/fitted';
import { planFitting, planSteps } from './install/steps';
import { mendLauncher } from './launcher';
import { briefFile, digest } from '#core/base/home-paths';
import { countProposalFiles, writePrepared } from './prepared';
import { changingAgents, type Scene, sceneOf } from './scene';
import { type Installation, setupOrDefault } from './setup-record';

const ATTEMPTS = 3;

/** Collects edits, then rewrites the brief. An edit that lands in between is collected on the next round. */
export async function renewBrief(scene: Scene, installation: Installation): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await collectEdits(scene, installation);
    const brief = await composeBrief(scene, installation, undecidedEarlier(scene, installation));
    if (writeBrief(scene.context.environment, installation.id, brief)) return;
  }
}

export async function offerImports(scene: Scene, installation: Installation): Promise<void> {
  const { ownMemory = 'propose', profile } = installation;
  await offerEarlier(scene, installation);
  if (ownMemory === 'mirror') await syncMirrors(scene, installation);
  else if (ownMemory === 'propose' && !profile) await offerOwnMemories(scene, installation);
}

/** Keeps managed copies and skill links in step. A link that somebody has replaced is for the person to repair. */
async function followMemory(scene: Scene, installation: Installation): Promise<void> {
  const {
    context: { environment },
    setup,
  } = scene;
  const { id } = installation;
  for (const copy of briefFittings(environment, setup, installation)) {
    if (copy.kind === 'file' && fittedAt(environment, id, copy.path)?.done)
      planFitting(environment, id, copy)?.apply?.();
  }
  const links = skillFittings(environment, setup, installation, await skillsFor(scene, installation));
  for (const step of planSteps(environment, id, links, SKILL)) step.apply?.();
}

/** Notes for hooks what the briefs were made from. */
export async function prepareHooks(scene: Scene): Promise<void> {
  const { context, setup, snapshot } = scene;
  const { environment } = context;
  await prepareJournal(context);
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
export function renewAll(context: Context): Promise<void> {
  const { environment } = context;
  return changingAgents(context, async () => {
    const scene = await sceneOf(context, setupOrDefault(environment, context.folder()));
    for (const installation of scene.setup.installations) {
      for (const part of [renewBrief, followMemory, offerImports]) {
        await part(scene, installation).catch((error) => log(environment, `refreshing ${installation.id}`, error));
      }
    }
    if (scene.setup.installations.length > 0) mendLauncher(environment);
    await prepareHooks(scene);
  });
}
