import { createHash } from 'node:crypto';

/** A short name for some content. */
export const digest = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex').slice(0, 16);
