import type { Environment } from '#core/base/environment';
import type { Exchange } from '../store';

/** What one transcript holds of one session. Its secrets are not yet masked. */
export interface Passage {
  readonly id: string;
  /** The id of the session that it was forked from, where the transcript says. */
  readonly origin?: string;
  /** Where the agent worked, starting with where it began. */
  readonly folders: readonly string[];
  readonly exchanges: readonly Exchange[];
}

/** A reader's own note of where to go on. It is stored as JSON, and holds none of the transcript's words. */
export type Bookmark = object;

export interface Reading {
  /** An exchange that was given before may be given again. */
  readonly passages: readonly Passage[];
  readonly bookmark?: Bookmark;
  /** How many lines of the whole transcript are cut off or unknown. */
  readonly passedOver: number;
  /** It is full of what the reader does not understand, and nothing came of it. */
  readonly isForeign: boolean;
}

/** All that Coppice knows of one client's transcripts. */
export interface Reader {
  /** The client's folder, where its transcripts are not kept with its settings. */
  readonly locate?: (environment: Environment) => string;
  /** The files of transcripts below the client's folder. */
  readonly find: (folder: string) => string[];
  /** A second file that holds part of a transcript. */
  readonly companion?: (file: string) => string;
  /** Reads from the bookmark on, or else from the start. */
  readonly read: (file: string, bookmark?: Bookmark) => Promise<Reading>;
}
