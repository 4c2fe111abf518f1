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
import { type ScreenName, screenNames } from '../client/route';
import { type Deferred, deferred } from './deferred';

const found = import.meta.glob<Record<string, ComponentType>>([
  '../*/*-screen.tsx',
  '../sync/sync-panel.tsx',
  '../search/palette.tsx',
  '../review/quick-add.tsx',
  '../*/settings-section.tsx',
]);

function part(file: string, name: string): Deferred {
  return deferred(async () => (await found[file]?.())?.[name] ?? (() => null));
}

export const screens = Object.fromEntries(
  screenNames.map((name) => [name, part(`../${name}/${name}-screen.tsx`, 'Screen')]),
) as Record<ScreenName, Deferred>;

export const SyncPanel = part('../sync/sync-panel.tsx', 'SyncPanel');
export const Palette = part('../search/palette.tsx', 'Palette');
export const QuickAdd = part('../review/quick-add.tsx', 'QuickAdd');
export const settingsSections = Object.keys(found)
  .filter((file) => file.endsWith('/settings-section.tsx'))
  .map((file) => part(file, 'SettingsSection'));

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
