import { type Result, unwrap } from '../errors';

/**
 * A result on its way between processes. Each hop copies an object piece by piece, and a string at once. The fresh items
 * of a delta may be the whole garden, so they travel in slices that the window can parse between frames.
 */
export type Parcel = Result<unknown> | { readonly json: string; readonly fresh?: readonly string[] };

const WORTH_PACKING = 20_000;
const SLICE_LENGTH = 200_000;

function slice(items: readonly unknown[]): string[] {
  const slices: string[][] = [];
  let length = Infinity;
  for (const item of items) {
    if (length > SLICE_LENGTH) {
      slices.push([]);
      length = 0;
    }
    const json = JSON.stringify(item);
    slices.at(-1)!.push(json);
    length += json.length;
  }
  return slices.map((own) => `[${own.join()}]`);
}

export function pack(result: Result<unknown>): Parcel {
  if (!('value' in result)) return result;
  const { fresh } = (result.value ?? {}) as { fresh?: unknown };
  if (Array.isArray(fresh))
    return { json: JSON.stringify({ ...(result.value as object), fresh: [] }), fresh: slice(fresh) };
  const json = JSON.stringify(result.value);
  return json.length > WORTH_PACKING ? { json } : result;
}

/** Rejects with the failure, if that is what it holds. Where there are several slices, it awaits `pause` after each. */
export async function unpack(parcel: Parcel, pause = async () => {}): Promise<unknown> {
  if (!('json' in parcel)) return unwrap(parcel);
  const value: unknown = JSON.parse(parcel.json);
  if (!parcel.fresh) return value;
  const slices: unknown[][] = [];
  for (const json of parcel.fresh) {
    slices.push(JSON.parse(json));
    if (parcel.fresh.length > 1) await pause();
  }
  return { ...(value as object), fresh: slices.flat() };
}
