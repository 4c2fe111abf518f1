// Draws the app's and the tray's icons from the one drawing in the renderer.
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { root } from '../../electron/launch/checkout.mjs';
import { findBrowser } from '../harness/programs';

const drawing = fs.readFileSync(path.join(root, 'renderer/ui/icon.svg'), 'utf8');
const dot = (x: number, y: number, r: number) =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="#d9622b" stroke="#fff" stroke-width="3"/>`;
const framed = (box: string, svg: string) => svg.replace('0 0 64 64', box);

const icons: Record<string, [size: number, svg: string]> = {
  // macOS expects a margin round an app's icon.
  package: [1024, framed('-4 -4 72 72', drawing)],
  app: [128, drawing],
  tray: [64, drawing],
  'tray-waiting': [64, drawing.replace('</svg>', `${dot(49, 49, 13)}</svg>`)],
  'tray-template': [36, framed('8 7 48 48', drawing.replace(/<rect[^>]*>/, '').replace(/#\w{6}/g, '#000'))],
  mark: [32, `<svg viewBox="0 0 32 32">${dot(16, 16, 13)}</svg>`],
};

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const [name, [size, svg]] of Object.entries(icons)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: path.join(root, `electron/main/icons/${name}.png`), omitBackground: true });
}
await browser.close();
