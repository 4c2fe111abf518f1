import { z } from 'zod';
import type { Done } from './memory';
import { read, returns, write } from './method';
import type { Role } from './roles';
import type { FileVersions } from './review';
import { OBJECT_ID } from '../format/object-id';

/** How the file on disk stands to the last commit. */
export type FileState = 'committed' | 'edited' | 'new';

export interface ListedFile {
  readonly file: string;
  readonly state: FileState;
  readonly journal: boolean;
  readonly role: Role;
  readonly hasDraft: boolean;
}

export interface OpenFile {
  readonly file: string;
  readonly state: FileState;
  /** What is on disk. Null if the file is missing, or `unreadable` says why it has no text. */
  readonly text: string | null;
  readonly unreadable?: string;
  /** `text` has its secrets masked, so it cannot be the base of a save. */
  readonly masked: boolean;
  /** A checkpoint or crystal, which is never edited. */
  readonly writeOnce: boolean;
  /** Names that tell repeated titles apart, as `under` takes them. */
  readonly headings: readonly string[];
}

export interface FileCommit {
  readonly commit: string;
  readonly at: string;
  readonly author: string;
  readonly subject: string;
  /** The file's name in that commit. */
  readonly file: string;
  /** Its name before, if the commit renamed it. */
  readonly from?: string;
}

const file = z.string().min(1, 'Name a file.').max(1000);
const text = z.string().max(4_000_000);
const commit = z.string().regex(OBJECT_ID, 'Give a full commit id.');

/** A file of the memory or of a project by its path, an entry by the text that it had, a queue item's verdicts by its id, or a dialog's field. */
const subject = z.object({ kind: z.enum(['file', 'project-file', 'entry', 'verdicts', 'field']), name: text });
export type DraftSubject = z.infer<typeof subject>;

/** `base` is the text that the edit started from. */
const draft = z.object({ base: text, text });
export type Draft = z.infer<typeof draft>;

export const filesMethods = {
  /** With files that are gone but still have a draft. */
  'files.list': read(z.object({}), returns<readonly ListedFile[]>()),
  'files.read': read(z.object({ file, secrets: z.enum(['mask', 'show']).default('mask') }), returns<OpenFile>()),
  /**
   * Commits the difference from `base` to `text`, and nothing else: an edit that was in the file already stays in the
   * queue. Fails with `changed` unless `base` is what is on disk; a null `base` makes a new file. Where the person settled
   * collisions, `overruled` holds the texts that other choices would have made; their entries go to the compost.
   */
  'files.save': write(
    z.object({ file, base: text.nullable(), text, overruled: z.array(text).optional() }),
    returns<Done>(),
  ),
  'files.rename': write(z.object({ file, to: file }), returns<Done>()),
  'files.remove': write(z.object({ file }), returns<Done>()),
  /** Newest first, through renames. */
  'files.history': read(z.object({ file }), returns<readonly FileCommit[]>()),
  /** What one commit did to the file, with secrets masked. */
  'files.version': read(z.object({ file, commit, from: file.optional() }), returns<FileVersions>()),
  /** Gives `file` the text that `from` had in a commit, as a new commit. */
  'files.restore': write(z.object({ file, commit, from: file }), returns<Done>()),
  'files.draft': read(z.object({ subject }), returns<Draft | null>()),
  /** Null drops the draft. It counts as a read: it runs as the person types, and windows need not read again each time. */
  'files.keepDraft': read(z.object({ subject, draft: draft.nullable() }), returns<null>()),
};
