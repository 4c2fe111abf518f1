import fs from 'node:fs';
import path from 'node:path';
import type { SessionAgent, SessionSummary, Step } from '#shared/sessions/session';
import { digest } from '#core/base/digest';
import { listFolder, readJson, writeJson } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';
import { removeHalfWritten } from '#core/base/half-written';
import { withLock } from '#core/storage/git/locks';
import type { Bookmark } from './readers/reader';

/** A message of the person's and all that followed it. */
export interface Exchange {
  /** The same in every transcript that holds a copy of it. */
  readonly mark: string;
  readonly steps: readonly Step[];
}

export interface KeptSession extends SessionSummary {
  /** Every folder that the agent worked in. */
  readonly folders: readonly string[];
  /** The repository that it began in, or else its folder. */
  readonly root: string;
  /** The client's ids of all transcripts that it is made of. */
  readonly ids: readonly string[];
  /** Changes whenever its steps do. */
  readonly revision: string;
}

export interface Conversation {
  readonly session: KeptSession;
  readonly exchanges: readonly Exchange[];
}

/** What is known of one transcript. It holds no words of it. */
export interface Source {
  readonly stamp: string;
  readonly bookmark?: Bookmark;
  readonly passedOver: number;
  /** Why nothing could be read from it. */
  readonly fault?: string;
  /** The folders of each of its sessions that was left out for being in an ignored project. */
  readonly ignored?: readonly (readonly string[])[];
}

/** Transcripts of one client that cannot be read. */
export interface Unreadable {
  readonly agent: SessionAgent;
  readonly count: number;
  readonly file: string;
  readonly fault: string;
}

/** All that a look with nothing new has to read. */
export interface Catalogue {
  /** Of the transcripts and of the projects, as they were when all had been read. */
  readonly stamps: { readonly transcripts: string; readonly projects: string };
  /** Newest first. */
  readonly sessions: readonly KeptSession[];
  readonly passedOver: number;
  readonly unreadable: readonly Unreadable[];
}

/** What only a pass over new transcripts needs. */
export interface Progress {
  /** By a digest of the transcript's path. */
  readonly sources: Readonly<Record<string, Source>>;
  /** For each session's id, the marks of its exchanges. */
  readonly marks: Readonly<Record<string, readonly string[]>>;
  /** The project of each folder whose sessions were deleted. A worktree that is gone could no longer tell. */
  readonly dropped: Readonly<Record<string, string | null>>;
}

const EMPTY: Catalogue = { stamps: { transcripts: '', projects: '' }, sessions: [], passedOver: 0, unreadable: [] };
/** A flush for each of thousands of files would take longer than reading them. */
const WRITE = { mode: 0o600, disposable: true };

/** One for the machine, since forgetting spans its memories. */
export function withSessionsLock<Value>(environment: Environment, work: () => Promise<Value>): Promise<Value> {
  return withLock(path.join(foldersOf(environment).state, 'sessions.lock'), work);
}

/** The files in a sessions folder. Whoever writes holds `withSessionsLock`. */
export function openStore(folder: string) {
  const [catalogueFile, progressFile] = [path.join(folder, 'catalogue.json'), path.join(folder, 'progress.json')];
  const conversations = path.join(folder, 'conversations');
  const nameOf = (id: string) => `${digest(id)}.json`;
  const readNamed = (name: string) => readJson<Conversation>(path.join(conversations, name));
  return {
    readCatalogue: (): Catalogue => ({ ...EMPTY, ...readJson<Catalogue>(catalogueFile) }),
    readProgress: (): Progress => ({ sources: {}, marks: {}, dropped: {}, ...readJson<Progress>(progressFile) }),
    save(catalogue: Catalogue, progress: Progress): void {
      writeJson(progressFile, progress, WRITE);
      writeJson(catalogueFile, catalogue, WRITE);
    },
    read: (id: string) => readNamed(nameOf(id)),
    write: (conversation: Conversation) =>
      writeJson(path.join(conversations, nameOf(conversation.session.id)), conversation, WRITE),
    remove: (id: string) => fs.rmSync(path.join(conversations, nameOf(id)), { force: true }),
    /** The conversations other than these, such as those of a pass that was killed before it listed them. */
    *readOthers(ids: readonly string[]): Generator<Conversation> {
      [folder, conversations].forEach(removeHalfWritten);
      const listed = new Set(ids.map(nameOf));
      for (const name of listFolder(conversations)) {
        const conversation = listed.has(name) ? null : readNamed(name);
        if (conversation) yield conversation;
      }
    },
  };
}

export type Store = ReturnType<typeof openStore>;
