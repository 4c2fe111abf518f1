import { z } from 'zod';
import { read, returns } from './method';

const text = z.string().max(4_000_000);

/** A file by its path, or an entry by the text that it had. */
const subject = z.object({ kind: z.enum(['file', 'entry']), name: text });
export type DraftSubject = z.infer<typeof subject>;

/** `base` is the text that the edit started from. */
const draft = z.object({ base: text, text });
export type Draft = z.infer<typeof draft>;

export const filesMethods = {
  'files.draft': read(z.object({ subject }), returns<Draft | null>()),
  /** Null drops the draft. It counts as a read: it runs as the person types, and no window has to read again. */
  'files.keepDraft': read(z.object({ subject, draft: draft.nullable() }), returns<null>()),
};
