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
import { Screen as Garden } from '../garden/garden-screen';
import { deferred } from '../ui/deferred';

interface ScreenCode {
  readonly Screen: ComponentType;
  readonly preload?: () => void;
}

function deferredScreen(load: () => Promise<ScreenCode>): ScreenCode {
  const { component, preload } = deferred(load);
  return { Screen: component(({ Screen }) => Screen), preload };
}

export const screens: Record<ScreenName, ScreenCode> = {
  // Most launches open on the garden, so it comes with the page.
  garden: { Screen: Garden },
  review: deferredScreen(() => import('../review/review-screen')),
  prune: deferredScreen(() => import('../prune/prune-screen')),
  timeline: deferredScreen(() => import('../timeline/timeline-screen')),
  decisions: deferredScreen(() => import('../decisions/decisions-screen')),
  files: deferredScreen(() => import('../files/files-screen')),
  agents: deferredScreen(() => import('../agents/agents-screen')),
  projects: deferredScreen(() => import('../projects/projects-screen')),
  compost: deferredScreen(() => import('../compost/compost-screen')),
  settings: deferredScreen(() => import('../settings/settings-screen')),
  sync: deferredScreen(() => import('../sync/sync-screen')),
  summary: deferredScreen(() => import('../summary/summary-screen')),
  wizard: deferredScreen(() => import('../wizard/wizard-screen')),
  welcome: deferredScreen(() => import('../welcome/welcome-screen')),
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
