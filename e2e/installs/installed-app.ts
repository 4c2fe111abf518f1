import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { chromium, expect, type Page } from '@playwright/test';
import type { Home } from '../harness/home';

/** Like `home.json`, for an installed `coppice`. */
export function commandLineOf(home: Home, program: string) {
  return async (...parameters: string[]) => {
    // Only a shell can start a batch file, and it joins the words as they are.
    const shell = program.endsWith('.cmd');
    const [command, ...words] = [program, '--json', '--yes', ...parameters].map((word) => (shell ? `"${word}"` : word));
    const { stdout } = await promisify(execFile)(command!, words, {
      shell,
      cwd: home.folder,
      env: home.env,
    });
    return JSON.parse(stdout);
  };
}

/** Drives a packaged app over Chromium's debugging port, since its fuses keep Playwright from launching it. */
export async function withPackagedApp(home: Home, command: readonly string[], work: (page: Page) => Promise<void>) {
  const child = spawn(command[0]!, [...command.slice(1), '--remote-debugging-port=0'], {
    cwd: home.folder,
    env: home.env,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  try {
    const portFile = path.join(home.env.XDG_STATE_HOME!, 'coppice/desktop/DevToolsActivePort');
    await expect.poll(() => fs.existsSync(portFile)).toBe(true);
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(fs.readFileSync(portFile, 'utf8'))}`, {
      noDefaults: true,
    });
    const [context] = browser.contexts();
    await work(context!.pages()[0] ?? (await context!.waitForEvent('page')));
  } finally {
    child.kill();
    await exited;
  }
}
