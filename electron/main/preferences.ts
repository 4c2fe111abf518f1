import path from 'node:path';
import { type Preferences, preferences } from '#shared/contract/desktop';
import { readJson, writeJson } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';

const DEFAULTS: Preferences = { startAtLogin: false, notifications: true, keepRunning: false };

const fileOf = (environment: Environment) => path.join(foldersOf(environment).config, 'desktop.json');

export function readPreferences(environment: Environment): Preferences {
  return { ...DEFAULTS, ...preferences.partial().safeParse(readJson(fileOf(environment))).data };
}

export function savePreferences(environment: Environment, change: Partial<Preferences>): Preferences {
  const saved = { ...readPreferences(environment), ...change };
  writeJson(fileOf(environment), saved);
  return saved;
}
