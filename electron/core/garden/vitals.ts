import { unique } from '#shared/collections';
import type { Delta, PlantVitals, Vitals } from '#shared/contract/garden';
import type { Context } from '../context';
import { type Facts, agentTitle, factsIn } from './facts';
import { stampOf, stampOfFile } from './plants';
import type { View } from './view';

function vitalsFrom({ origin, flags, pinned }: Facts): Vitals {
  return {
    changed: Math.floor(Date.parse(origin.updatedAt) / 60_000),
    flags: flags.length > 0 ? unique(flags.map(({ kind }) => kind)) : undefined,
    agent: agentTitle(origin.agent),
    machine: origin.machine ?? undefined,
    pinned: pinned || undefined,
  };
}

export async function vitalsOf(context: Context, view: View, known: ReadonlySet<string>): Promise<Delta<PlantVitals>> {
  const factsOf = await factsIn(context, view);
  const stamped = view.files.map((file) => {
    const vitals = file.entries.map((entry) => vitalsFrom(factsOf(entry)));
    return { file, vitals, stamp: stampOf(stampOfFile(file) + JSON.stringify(vitals)) };
  });
  return {
    stamps: stamped.map(({ stamp }) => stamp),
    fresh: stamped
      .filter(({ stamp }) => !known.has(stamp))
      .map(({ file, vitals, stamp }) => ({
        stamp,
        file: file.path,
        leaves: Object.fromEntries(file.entries.map(({ id }, index) => [id, vitals[index]!])),
        agents: unique(vitals.flatMap(({ agent }) => agent ?? [])),
        machines: unique(vitals.flatMap(({ machine }) => machine ?? [])),
      })),
  };
}
