import path from 'node:path';
import { destinations } from '#shared/contract/navigation';
import { readJson, writeJson } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';

const SIDES = ['x', 'y', 'width', 'height'] as const;
type Rectangle = Readonly<Record<(typeof SIDES)[number], number>>;

export interface WindowState {
  readonly bounds: Rectangle;
  readonly maximized: boolean;
  readonly screen: string;
}

const fileOf = (environment: Environment) => path.join(foldersOf(environment).state, 'window.json');

/** Checked without zod, which would be most of the code that loads before the window opens. */
export function readWindowState(environment: Environment): WindowState | undefined {
  const { bounds, maximized, screen } = (readJson(fileOf(environment)) ?? {}) as Partial<WindowState>;
  if (!bounds || !SIDES.every((side) => Number.isSafeInteger(bounds[side])) || typeof screen !== 'string')
    return undefined;
  const { x, y, width, height } = bounds;
  return { bounds: { x, y, width, height }, maximized: maximized === true, screen };
}

export function saveWindowState(environment: Environment, state: WindowState): void {
  writeJson(fileOf(environment), state, { disposable: true });
}

export const openingScreen = (environment: Environment) => readWindowState(environment)?.screen ?? 'garden';

/** The screen to come back to. A selection, a wizard or a first start would be stale by then. */
export function screenToRemember(url: string): string {
  const shown = /#\/(\w+)/.exec(url)?.[1];
  return destinations.find(({ screen }) => screen === shown)?.screen ?? 'garden';
}

/** Keeps a window's place only while its title bar can be reached on one of the displays, the first being the main one. */
export function placeWindow(saved: Rectangle | undefined, displays: readonly Rectangle[]): Partial<Rectangle> {
  const holds = ({ x, y, width, height }: Rectangle) =>
    saved && saved.y >= y && saved.y < y + height - 40 && saved.x + saved.width > x + 100 && saved.x < x + width - 100;
  if (saved && displays.some(holds)) return saved;
  const { width = 1360, height = 880 } = saved ?? {};
  return {
    width: Math.min(width, displays[0]?.width ?? width),
    height: Math.min(height, displays[0]?.height ?? height),
  };
}
