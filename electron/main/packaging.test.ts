import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { desktopName } from '../../package.json';

const settings = parse(fs.readFileSync('electron-builder.yml', 'utf8'));

test('on Linux the badge is attached to the desktop entry that the package installs', () => {
  expect(desktopName).toBe(`${settings.linux.executableName}.desktop`);
});

test('cookies are not encrypted, which on a Mac would ask for the Keychain after each update', () => {
  expect(settings.electronFuses.enableCookieEncryption).toBe(false);
});
