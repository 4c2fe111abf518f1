import {
  Bot,
  Files,
  FolderGit2,
  History,
  Inbox,
  type LucideIcon,
  Recycle,
  Scissors,
  Settings,
  Signpost,
  Sprout,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { ScreenName } from '../client/route';
import { type Deferred, deferred } from './deferred';

const screen = (load: () => Promise<{ Screen: ComponentType }>) => deferred(async () => (await load()).Screen);

export const screens: Record<ScreenName, Deferred> = {
  garden: screen(() => import('../garden/garden-screen')),
  review: screen(() => import('../review/review-screen')),
  prune: screen(() => import('../prune/prune-screen')),
  timeline: screen(() => import('../timeline/timeline-screen')),
  decisions: screen(() => import('../decisions/decisions-screen')),
  files: screen(() => import('../files/files-screen')),
  agents: screen(() => import('../agents/agents-screen')),
  projects: screen(() => import('../projects/projects-screen')),
  compost: screen(() => import('../compost/compost-screen')),
  settings: screen(() => import('../settings/settings-screen')),
  sync: screen(() => import('../sync/sync-screen')),
  wizard: screen(() => import('../wizard/wizard-screen')),
  welcome: screen(() => import('../welcome/welcome-screen')),
};

export const screenIcons: Partial<Record<ScreenName, LucideIcon>> = {
  garden: Sprout,
  review: Inbox,
  prune: Scissors,
  timeline: History,
  decisions: Signpost,
  files: Files,
  agents: Bot,
  projects: FolderGit2,
  compost: Recycle,
  settings: Settings,
};
