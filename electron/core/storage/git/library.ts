import fs from 'node:fs';
import { writeAtomically } from '#core/base/disk';

/** isomorphic-git writes in place, so a kill would leave half a ref or an empty object. Give it only this `fs`. */
export const atomicFs = {
  // Node loads `fs.promises` on first use, and most commands never get that far.
  get promises() {
    return {
      ...fs.promises,
      writeFile: async (file: string, data: string | Uint8Array) => writeAtomically(file, data),
    };
  },
};

/** It takes as long to load as Node takes to start, so only those who need it pay. */
export async function loadLibrary() {
  return (await import('isomorphic-git')).default;
}
