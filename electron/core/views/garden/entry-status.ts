import { unique } from '#shared/collections';
import type { Delta, PlantVitals, Vitals, WantedPlants } from '#shared/contract/garden';
import { attachedTo } from '#shared/remembering';
import type { Context } from '#core/base/context';
import { paced } from '#core/model/compare/pace';
import { readRoles } from '#core/model/roles/read-roles';
import { type LiveFile, readSnapshot } from '#core/storage/memory/snapshot';
import { type Facts, agentTitle, factsIn } from './facts';
import { isFolded, stampOf } from './plants';
import { loadView } from './view';

function vitalsFrom({ origin, flags, pinned }: Facts): Vitals {
  return {
    changed: Math.floor(Date.parse(origin.updatedAt) / 60_000),
    flags: flags.length > 0 ? unique(flags.map(({ kind }) => kind)) : undefined,
    agent: agentTitle(origin.agent),
    machine: origin.machine ?? undefined,
    pinned: pinned || undefined,
  };
}

const stampOfFile = attachedTo(({ path, text }: LiveFile) => stampOf(`${path}\0${text}`));

const signatureOf = ({ origin, flags, pinned }: Facts) =>
  `${origin.commit ?? origin.updatedAt}${pinned}${flags.map(({ kind }) => kind).join()}`;

export async function loadEntryStatus(context: Context, wanted: WantedPlants): Promise<Delta<PlantVitals>> {
  const roles = await readRoles(context, await readSnapshot(context));
  const view = await loadView(context, wanted.day, (file) => !isFolded(roles, wanted, file));
  const known = new Set(wanted.known);
  const factsOf = await factsIn(context, view);
  const pause = paced(context, 'Reading ages and flags', view.files.length);
  const stamps: string[] = [];
  const fresh: PlantVitals[] = [];
  for (const file of view.files) {
    await pause(stamps.length);
    const facts = file.entries.map(factsOf);
    const stamp = stampOf(stampOfFile(file) + facts.map(signatureOf).join());
    stamps.push(stamp);
    if (known.has(stamp)) continue;
    const vitals = facts.map(vitalsFrom);
    fresh.push({
      stamp,
      file: file.path,
      leaves: Object.fromEntries(file.entries.map(({ id }, index) => [id, vitals[index]!])),
      agents: unique(vitals.flatMap(({ agent }) => agent ?? [])),
      machines: unique(vitals.flatMap(({ machine }) => machine ?? [])),
    });
  }
  return { stamps, fresh };
}
