import { z } from 'zod';
import type { Session, SessionAgent, SessionSummary } from '../sessions/session';
import { read, returns, write } from './method';

/** One client's transcripts on this machine. */
export interface TranscriptSource {
  readonly agent: SessionAgent;
  /** Shortened to `~/…`. */
  readonly folder: string;
  /** How many files of transcripts there are, by their names alone. */
  readonly files: number;
}

export interface SessionsState {
  /** Whether the person lets Coppice read transcripts. */
  readonly on: boolean;
  /** How many sessions are kept. Turning off keeps them. */
  readonly sessions: number;
  /** Lines that were cut off, or of a kind that no reader knows. */
  readonly passedOver: number;
  /** The clients that have transcripts here. */
  readonly sources: readonly TranscriptSource[];
}

const nothing = z.object({});

export const sessionsMethods = {
  /** Opens no transcript. */
  'sessions.state': read(nothing, returns<SessionsState>()),
  /** Records the person's consent, then reads what is there. If that is cancelled, the next look goes on with it. */
  'sessions.on': write(nothing, returns<SessionsState>()),
  'sessions.off': write(nothing, returns<SessionsState>()),
  /** Turns sessions off and deletes all that was kept of them, for every memory on this machine. The demo deletes only its own. */
  'sessions.forget': write(nothing, returns<SessionsState>()),
  /** Newest first, after reading what is new. */
  'sessions.list': read(nothing, returns<readonly SessionSummary[]>()),
  /** By its id, or by a start of it that no other has. */
  'sessions.show': read(z.object({ id: z.string().trim().min(1) }), returns<Session>()),
};
