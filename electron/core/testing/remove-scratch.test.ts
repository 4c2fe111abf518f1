import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeScratch } from './remove-scratch';
import { scratchFolder } from './scratch';

const WRITER = `
  const fs = require('fs');
  fs.writeSync(1, 'started');
  for (let count = 0; ; count++) fs.mkdirSync(process.env.HOME + '/' + (count % 50), { recursive: true });
`;

async function startWriter(home) {
  const child = spawn(process.execPath, ['-e', WRITER], { env: { HOME: home } });
  onTestFinished(() => void child.kill());
  const ended = once(child, 'exit').then(([, signal]) => signal);
  await once(child.stdout, 'data');
  return { child, ended };
}

test.runIf(process.platform === 'linux')('what still writes in a scratch home is ended, and nothing else', async () => {
  const home = path.join(scratchFolder(), 'home');
  const [inside, beside] = [await startWriter(home), await startWriter(`${home}-next-door`)];
  removeScratch(home);
  beside.child.kill('SIGTERM');
  expect(await Promise.all([inside.ended, beside.ended])).toEqual(['SIGKILL', 'SIGTERM']);
  expect(fs.existsSync(home)).toBe(false);
});
