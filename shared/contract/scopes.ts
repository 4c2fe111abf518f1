import { z } from 'zod';
import { read, returns } from './method';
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

export const scopesMethods = {
  /** Everywhere, then the projects, the agents and the machines. */
  'scopes.list': read(z.object({}), returns<ScopeChoice[]>()),
};
