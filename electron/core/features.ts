/** Each feature loads on first use, so that a command pays only for what it needs. */
export const features = {
  memory: () => import('./memory/handlers'),
  review: () => import('./review/handlers'),
  files: () => import('./files/handlers'),
  curate: () => import('./curate/handlers'),
  garden: () => import('./garden/handlers'),
  health: () => import('./health/handlers'),
  sync: () => import('./sync/handlers'),
  projects: () => import('./projects/handlers'),
  journal: () => import('./journal/handlers'),
  decisions: () => import('./decisions/handlers'),
  search: () => import('./search/handlers'),
  agents: () => import('./agents/handlers'),
};
