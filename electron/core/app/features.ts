/** Each feature loads on first use, so that a command pays only for what it needs. */
export const features = {
  memory: () => import('./handlers/memory'),
  review: () => import('#core/actions/review/handlers'),
  files: () => import('#core/actions/files/handlers'),
  curate: () => import('#core/actions/curate/handlers'),
  roles: () => import('#core/actions/roles/handlers'),
  scopes: () => import('#core/actions/scopes/handlers'),
  garden: () => import('#core/views/garden/handlers'),
  health: () => import('./handlers/health'),
  sync: () => import('#core/actions/sync/handlers'),
  projects: () => import('#core/actions/projects/handlers'),
  journal: () => import('./handlers/journal'),
  decisions: () => import('#core/actions/decisions/handlers'),
  search: () => import('#core/views/search/handlers'),
  sessions: () => import('#core/actions/sessions/handlers'),
  context: () => import('./handlers/context'),
  agents: () => import('#core/actions/agents/handlers'),
};
