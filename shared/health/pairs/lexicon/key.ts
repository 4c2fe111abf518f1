import { fnv1a } from '../../../hash';

/** A number for a text, which another text rarely has too. It has 30 bits, since the engine keeps those without allocating. */
export const signatureKeyOf = (text: string) => fnv1a(text) >>> 2;
