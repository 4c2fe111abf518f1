import type { Method } from '#shared/contract/method';
import type { Context } from '#core/base/context';

/** Each feature's declarations and handlers load on first use, so that a command pays only for what it needs. */
const features: Record<string, () => [declarations: Promise<object>, handlers: Promise<{ handlers: object }>]> = {
  memory: () => [import('#shared/contract/memory'), import('./handlers/memory')],
  review: () => [import('#shared/contract/review'), import('#core/actions/review/handlers')],
  files: () => [import('#shared/contract/files'), import('#core/actions/files/handlers')],
  curate: () => [import('#shared/contract/curate'), import('#core/actions/curate/handlers')],
  roles: () => [import('#shared/contract/roles'), import('#core/actions/roles/handlers')],
  scopes: () => [import('#shared/contract/scopes'), import('#core/actions/scopes/handlers')],
  garden: () => [import('#shared/contract/garden'), import('#core/views/garden/handlers')],
  health: () => [import('#shared/contract/health'), import('./handlers/health')],
  sync: () => [import('#shared/contract/sync'), import('#core/actions/sync/handlers')],
  projects: () => [import('#shared/contract/projects'), import('#core/actions/projects/handlers')],
  projectFiles: () => [import('#shared/contract/project-files'), import('#core/actions/project-files/handlers')],
  journal: () => [import('#shared/contract/journal'), import('./handlers/journal')],
  decisions: () => [import('#shared/contract/decisions'), import('#core/actions/decisions/handlers')],
  search: () => [import('#shared/contract/search'), import('#core/views/search/handlers')],
  sessions: () => [import('#shared/contract/sessions'), import('#core/actions/sessions/handlers')],
  context: () => [import('#shared/contract/context'), import('./handlers/context')],
  lessons: () => [import('#shared/contract/lessons'), import('#core/actions/lessons/handlers')],
  summary: () => [import('#shared/contract/summary'), import('#core/views/summary/handlers')],
  assistant: () => [import('#shared/contract/assistant'), import('#core/actions/assistant/handlers')],
  agents: () => [import('#shared/contract/agents'), import('#core/actions/agents/handlers')],
};

export interface LoadedMethod extends Method {
  readonly handle: (context: Context, input: unknown) => unknown;
}

/** Null if there is no such method. The part of its name before the dot picks the feature, as `memory` does `memoryMethods`. */
export async function loadMethod(name: string): Promise<LoadedMethod | null> {
  const feature = name.split('.')[0]!;
  if (!Object.hasOwn(features, feature)) return null;
  const [declarations, { handlers }] = await Promise.all(features[feature]!());
  const method = (declarations as Record<string, Record<string, Method>>)[`${feature}Methods`]![name];
  return method ? { ...method, handle: (handlers as Record<string, LoadedMethod['handle']>)[name]! } : null;
}
