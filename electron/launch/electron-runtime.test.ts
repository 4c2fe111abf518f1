import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findElectron, hasDisplay, obtainElectron, reasonForExit } from './electron-runtime';
import { canBuildWith } from './checkout.mjs';

const INSTALLS = `const fs = require('fs');
fs.mkdirSync(__dirname + '/dist');
fs.writeFileSync(__dirname + '/dist/electron.exe', '');
fs.writeFileSync(__dirname + '/path.txt', 'electron.exe');`;

/** A project whose `electron` package runs `installer`, and a mirror that answers as `answer` does. */
async function setUp(installer, answer) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-runtime-')));
  const folder = path.join(root, 'node_modules/electron');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  fs.writeFileSync(path.join(folder, 'install.js'), installer);
  const mirror = http.createServer(answer).listen(0, '127.0.0.1');
  await once(mirror, 'listening');
  vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${mirror.address().port}/`);
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '');
  vi.stubEnv('ELECTRON_GET_USE_PROXY', '');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    mirror.close().closeAllConnections();
    fs.rmSync(root, { recursive: true });
  });
  return { root, program: path.join(folder, 'dist/electron.exe') };
}

test('downloads Electron where the source answers', async () => {
  const { root, program } = await setUp(INSTALLS, (_request, response) => response.end());
  expect(findElectron(root)).toBeNull();
  expect(await obtainElectron(root)).toBe(program);
});

test('starts no download where the source hangs up', async () => {
  const { root } = await setUp(INSTALLS, (request) => request.destroy());
  await expect(obtainElectron(root)).rejects.toThrow('Electron cannot be downloaded from 127.0.0.1');
});

test.each([
  ['process.exit(1)', 'Electron cannot be downloaded'],
  ['throw new Error("Response code 404")', 'Response code 404'],
  ['throw new Error("EACCES: permission denied")', /you may not write there; run "node .*install\.js"/],
  ['throw new Error("ERR_REQUIRE_ESM")', 'cannot be installed with Node'],
])('gives the real reason where the installer does %s', async (installer, reason) => {
  const { root } = await setUp(installer, (_request, response) => response.end());
  await expect(obtainElectron(root)).rejects.toThrow(reason);
});

test('gives the remedy where Electron ends at once', () => {
  expect(reasonForExit('[1:FATAL:host.cc(163)] The SUID sandbox helper binary was found')).toMatch(/install the deb/);
  expect(reasonForExit('electron: error while loading shared libraries: libnss3.so: cannot open')).toMatch(
    /libnss3.so is missing/,
  );
});

test.each([
  ['18.20.0', false],
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0', true],
])('Node %s can build Coppice and install Electron: %s', (version, expected) =>
  expect(canBuildWith(version)).toBe(expected),
);

test.each([
  ['linux', {}, false],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['linux', { DISPLAY: 'localhost:10', SSH_CONNECTION: 'remote' }, true],
  ['darwin', {}, true],
  ['win32', { SSH_CONNECTION: 'remote' }, false],
])('on %s with %o there is a display: %s', (platform, variables, expected) => {
  expect(hasDisplay(variables, platform)).toBe(expected);
});
