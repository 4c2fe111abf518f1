import type { Manifest } from './manifests';
import type { Mention } from './mention';
import type { PathIndex } from './path-index';

/** What git knows of something that is gone. */
export interface Loss {
  /** Null while the change is not committed. */
  readonly commit: string | null;
  /** A path from the top of the repository, or a task's new name. */
  readonly movedTo?: string;
}

/** What a project's folder and history show. Paths are from the top of its repository. */
export interface Evidence {
  readonly present: PathIndex;
  /** What was committed once, and is not there now. */
  readonly removed: PathIndex;
  /** Also finds what git does not list: ignored files, and those behind a link. */
  readonly isOnDisk: (path: string) => boolean;
  readonly isIgnored: (path: string) => boolean;
  readonly traceLoss: (path: string) => Promise<Loss>;
  readonly manifests: readonly Manifest[];
  /** The manifests that have lost a task of this name, the latest first. */
  readonly traceTask: (kind: Manifest['kind'], name: string) => Promise<readonly (Loss & { readonly file: string })[]>;
}

/** The instruction file that is being checked. */
export interface Setting {
  /** The folders from which its paths may start, the likeliest first. */
  readonly bases: readonly string[];
  /** Whether it sends the reader of a mention into that folder, so that a path may start there too. */
  readonly pointsAt: (folder: string, mention: Mention) => boolean;
}

export type Verdict =
  /** It exists, or nothing can be said of it. */
  | { readonly state: 'found' | 'unknown' }
  /** It is `gone` if git saw it go. `from` is the folder at which its path starts. */
  | { readonly state: 'gone'; readonly loss: Loss; readonly from?: string }
  /** It is `mistaken` if there is something much like it. */
  | { readonly state: 'mistaken'; readonly meant: string; readonly from: string }
  /** Nothing is known of it but that it could be there and is not. */
  | { readonly state: 'missing' };
