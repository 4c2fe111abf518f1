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
import type { ScreenName } from '../client/route';
import { type Deferred, deferred } from './deferred';

export const screens: Record<ScreenName, Deferred> = {
  garden: deferred(() => import('../garden/garden-screen')),
  review: deferred(() => import('../review/review-screen')),
  prune: deferred(() => import('../prune/prune-screen')),
  timeline: deferred(() => import('../timeline/timeline-screen')),
  decisions: deferred(() => import('../decisions/decisions-screen')),
  files: deferred(() => import('../files/files-screen')),
  agents: deferred(() => import('../agents/agents-screen')),
  projects: deferred(() => import('../projects/projects-screen')),
  compost: deferred(() => import('../compost/compost-screen')),
  settings: deferred(() => import('../settings/settings-screen')),
  sync: deferred(() => import('../sync/sync-screen')),
  summary: deferred(() => import('../summary/summary-screen')),
  wizard: deferred(() => import('../wizard/wizard-screen')),
  welcome: deferred(() => import('../welcome/welcome-screen')),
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
