import type { BarePlant, Delta, Plant } from '#shared/contract/garden';

/** No stamp from the core has a space, so it takes each of these plants for unknown, and sends it whole. */
const BARE = 'bare ';

export const isBare = ({ stamp }: Plant) => stamp.startsWith(BARE);

/** Plants whose leaves have no words yet. In all else they are like those that will replace them. */
export function growBare(bare: readonly BarePlant[]): Delta<Plant> {
  const fresh = bare.map((plant, serial) => ({
    ...plant,
    stamp: BARE + serial,
    branches: plant.branches.map(([title, ids, tokens]) => ({
      title,
      leaves: ids.split(' ').map((id, index) => ({ id, text: '', tokens: tokens[index]! })),
    })),
  }));
  return { stamps: fresh.map(({ stamp }) => stamp), fresh };
}
