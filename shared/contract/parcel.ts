import { type Result, unwrap } from '../errors';

/** A result on its way between processes. Each hop copies an object piece by piece, and a string at once. */
export type Parcel = Result<unknown> | { readonly json: string };

const WORTH_PACKING = 20_000;

export function pack(result: Result<unknown>): Parcel {
  const json = 'value' in result ? JSON.stringify(result.value) : '';
  return json.length > WORTH_PACKING ? { json } : result;
}

/** Throws the failure, if that is what it holds. */
export function unpack(parcel: Parcel): unknown {
  return 'json' in parcel ? JSON.parse(parcel.json) : unwrap(parcel);
}
