import path from 'node:path';
import { z } from 'zod';
import { destinations } from '#shared/contract/navigation';
import { readJson, writeJson } from '#core/base/disk';
import { type Environment, foldersOf } from '#core/base/environment';

const rectangle = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() });
const windowState = z.object({ bounds: rectangle, maximized: z.boolean(), screen: z.string() });

type Rectangle = z.output<typeof rectangle>;
export type WindowState = z.output<typeof windowState>;

const fileOf = (environment: Environment) => path.join(foldersOf(environment).state, 'window.json');

export function readWindowState(environment: Environment): WindowState | undefined {
  return windowState.safeParse(readJson(fileOf(environment))).data;
}

export function saveWindowState(environment: Environment, state: WindowState): void {
  writeJson(fileOf(environment), state, { disposable: true });
}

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
