import { expect, test } from 'vitest';
import { menuTemplate } from './menu';

test.each([
  ['darwin', 'Coppice'],
  ['win32', '&File'],
  ['linux', '&File'],
])('on %s, Settings and Quit are under %s, and no keys are used twice', (platform, label) => {
  const menus = menuTemplate(platform, {});
  const { submenu } = menus.find((menu) => menu.label === label);
  expect(submenu).toContainEqual(expect.objectContaining({ label: 'Settings…', accelerator: 'CmdOrCtrl+,' }));
  expect(submenu).toContainEqual(expect.objectContaining({ role: 'quit' }));
  const accelerators = menus.flatMap((menu) => menu.submenu ?? []).flatMap((item) => item.accelerator ?? []);
  expect(new Set(accelerators).size).toBe(accelerators.length);
});
