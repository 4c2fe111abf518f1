import { z } from 'zod';
import type { Failure } from '../errors';
import { read, returns, write } from './method';

export type RemoteKind = 'http' | 'ssh' | 'path' | 'other';

export interface RemoteView {
  readonly name: string;
  /** Never holds a password or token. */
  readonly url: string;
  readonly kind: RemoteKind;
  readonly branch: string;
}

/** Where a token went: to git's credential helper, or to a file that only its owner can read. */
export interface TokenPlace {
  readonly kind: 'helper' | 'file';
  readonly name: string;
}

export interface Distance {
  readonly ahead: number;
  readonly behind: number;
}

/** One change that a sync brought. Both texts are null for a file that is not text. */
export interface ArrivedChange {
  readonly file: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** A verdict or curation made elsewhere. Whoever can push can forge one, so each is shown. */
export interface ArrivedVerdict {
  readonly machine: string;
  readonly at: string;
  readonly summary: string;
}

export interface Arrivals {
  readonly machines: readonly string[];
  readonly changes: readonly ArrivedChange[];
  /** Changes beyond those listed. */
  readonly moreChanges: number;
  readonly verdicts: readonly ArrivedVerdict[];
  readonly proposals: number;
  readonly journal: number;
  /** Where the memory is a sub-folder: how many files changed in the rest of the repository. */
  readonly outside?: number;
  /** Pairs of entries, one from each side, that merged cleanly but seem to disagree. */
  readonly disagreements: readonly { readonly file: string; readonly mine: string; readonly theirs: string }[];
}

export interface SyncRecord {
  readonly at: string;
  /** Counts of commits. */
  readonly sent: number;
  readonly received: number;
  readonly arrived: Arrivals | null;
  readonly failure: Failure | null;
}

export interface SyncResult extends SyncRecord, Distance {
  /** Guarded files whose uncommitted edits stayed on this machine. */
  readonly held: readonly string[];
}

export interface SyncSettings {
  readonly automatic: boolean;
  /** Between two automatic syncs while the app is open. */
  readonly minutes: number;
}

export interface MachineSeen {
  readonly name: string;
  /** The time of its newest commit. */
  readonly at: string;
  readonly isThis: boolean;
}

export interface SyncState extends Distance, SyncSettings {
  readonly remote: RemoteView | null;
  readonly token: TokenPlace | null;
  /** Journal, proposal and ledger files that the next sync commits. */
  readonly pending: number;
  readonly held: readonly string[];
  readonly conflicts: number;
  /** Whether any process is syncing this memory now. */
  readonly running: boolean;
  readonly lastSuccess: string | null;
  /** Cleared by the next success. */
  readonly lastFailure: (Failure & { readonly at: string }) | null;
  readonly machines: readonly MachineSeen[];
}

export type Take = 'mine' | 'theirs' | 'both' | 'own';

export interface Conflict {
  readonly id: string;
  /** The texts of a `text` conflict are whole files. Those of a `file` conflict may only describe the versions. */
  readonly kind: 'entry' | 'text' | 'setting' | 'file' | 'verdict';
  readonly file: string;
  /** One sentence on what each side did. */
  readonly why: string;
  /** Null where that side has nothing. */
  readonly base: string | null;
  readonly mine: string | null;
  readonly theirs: string | null;
  readonly machines: { readonly mine: string; readonly theirs: string };
  readonly takes: readonly Take[];
}

export interface SecretFound {
  readonly id: string;
  readonly kind: string;
  /** Null where it is in the commit's message. */
  readonly file: string | null;
  readonly line: number;
  readonly commit: string;
  /** Its line, masked. */
  readonly excerpt: string;
}

/** A commit that changes files outside a memory that is a sub-folder. */
export interface OtherCommit {
  /** Hashes those changes, so it outlasts a rebase but not an amendment to them. */
  readonly id: string;
  readonly commit: string;
  readonly subject: string;
  /** From the repository's root. */
  readonly files: readonly string[];
}

const nothing = z.object({});
const secrets = z.object({ ids: z.array(z.string().min(1)).min(1) });
const credential = { token: z.string().trim().min(1).max(4096), username: z.string().trim().max(256).optional() };

export const syncMethods = {
  'sync.state': read(nothing, returns<SyncState>()),
  /** Past syncs that moved something or failed, newest first. */
  'sync.history': read(nothing, returns<readonly SyncRecord[]>()),
  'sync.run': write(
    z.object({
      direction: z.enum(['both', 'pull', 'push']).default('both'),
      /** Approves the uncommitted edits first. */
      keepEdits: z.boolean().default(false),
      /** Merges with a remote whose history was rewritten, which sends it the commits that it dropped. */
      acceptRewrite: z.boolean().default(false),
      /** The ids of the other commits that the person agrees to send. */
      otherCommits: z.array(z.string()).optional(),
    }),
    returns<SyncResult>(),
  ),
  /** The unsent commits that change files outside the memory, oldest first. */
  'sync.otherCommits': read(nothing, returns<readonly OtherCommit[]>()),
  /** Syncs if automatic sync is on, once requests have stopped coming. */
  'sync.whenQuiet': write(nothing, returns<null>()),
  'sync.conflicts': read(nothing, returns<readonly Conflict[]>()),
  /** Settles one conflict. Settling the last one merges; sending is left to the next sync. */
  'sync.resolve': write(
    z.object({ id: z.string().min(1), take: z.enum(['mine', 'theirs', 'both', 'own']), text: z.string().optional() }),
    returns<{ readonly remaining: number }>(),
  ),
  /** What in the commits to send looks like a secret. */
  'sync.secrets': read(nothing, returns<readonly SecretFound[]>()),
  'sync.allowSecrets': write(secrets, returns<{ readonly allowed: number }>()),
  /** Rebuilds the unpushed commits without these secrets. The old commits stay under the ref `rescue`. */
  'sync.omitSecrets': write(secrets, returns<{ readonly rescue: string; readonly commits: number }>()),
  /** Adds or changes the remote, without contacting it. A password in the address is moved to where tokens are kept. */
  'sync.setRemote': write(
    z.object({ url: z.string().min(1).max(4096), ...credential, token: credential.token.optional() }),
    returns<{ readonly remote: RemoteView; readonly token: TokenPlace | null }>(),
  ),
  'sync.setToken': write(z.object(credential), returns<TokenPlace>()),
  'sync.forgetToken': write(nothing, returns<null>()),
  'sync.configure': write(
    z.object({ automatic: z.boolean().optional(), minutes: z.number().int().min(1).max(1440).optional() }),
    returns<SyncSettings>(),
  ),
};
