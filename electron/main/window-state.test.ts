import { expect, test } from 'vitest';
import { placeWindow, screenToRemember } from './window-state';

const laptop = { x: 0, y: 25, width: 1280, height: 775 };
const monitor = { x: -2560, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: -2000, y: 100, width: 1600, height: 700 };

test('a window returns to its display, or fits the main one where that is gone', () => {
  expect(placeWindow(onMonitor, [laptop, monitor])).toEqual(onMonitor);
  expect(placeWindow(onMonitor, [laptop])).toEqual({ width: 1280, height: 700 });
  expect(placeWindow(undefined, [monitor])).toEqual({ width: 1360, height: 880 });
});

test('the screen is remembered without its selection, and the wizard not at all', () => {
  expect(screenToRemember('coppice://app/#/review?item=1')).toBe('review');
  expect(screenToRemember('coppice://app/#/wizard')).toBe('garden');
});
