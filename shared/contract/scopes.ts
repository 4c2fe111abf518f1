import { z } from 'zod';
import type { Done } from './memory';
import { read, returns, write } from './method';
import type { Scope } from './scope';

export interface ScopeChoice {
  /** As `parseScope` reads it. */
  readonly scope: string;
  readonly kind: Scope['kind'];
  readonly title: string;
  /** Where its new entries go. The file may not exist yet. */
  readonly file: string;
  /** It is a local project, so entries that are moved or approved to it stay on this machine. */
  readonly local: boolean;
}

export interface Moved extends Done {
  /** The entries' new ids. */
  readonly ids: readonly string[];
  readonly scope: string;
  /** Where the first of them is now. The path is absolute with `local`. */
  readonly file: string;
  readonly local: boolean;
}

export interface SuggestedMove {
  /** One entry, or the copies of a rule. */
  readonly ids: readonly string[];
  readonly text: string;
  readonly to: string;
  readonly why: string;
}

/** An entry of a local project, which lies outside the repository. */
export interface LocalEntry {
  readonly id: string;
  readonly text: string;
  readonly project: string;
  readonly path: string;
}

export const scopesMethods = {
  /** Everywhere, then the projects, the agents and the machines. */
  'scopes.list': read(z.object({}), returns<ScopeChoice[]>()),
  /** One commit. An entry that the scope's file has already only leaves its old file. */
  'scopes.move': write(z.object({ ids: z.array(z.string().min(1)).min(1), to: z.string().max(400) }), returns<Moved>()),
  'scopes.suggestions': read(z.object({}), returns<SuggestedMove[]>()),
  'scopes.localEntries': read(z.object({}), returns<LocalEntry[]>()),
};
