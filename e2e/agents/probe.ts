// Runs one real client against the stand-in model, and prints what it sent. `ask-client.ts` starts it in a network of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { removeScratch } from '../../electron/core/testing/remove-scratch';
import type { Visit } from './ask-client';
import { recipeFor } from './recipes';
import { startStandInModel } from './stand-in-model';

const { client, home, project, prompt, borrower, script = [], variables }: Visit = JSON.parse(process.argv[2]!);
if (Object.keys(os.networkInterfaces()).join() !== 'lo') throw new Error('The network must hold loopback alone.');
if (home === os.userInfo().homedir) throw new Error('The home must be a scratch folder.');

const recipe = recipeFor(client);
for (const [file, content] of Object.entries(recipe.projectFiles ?? {})) {
  fs.mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
  fs.writeFileSync(path.join(project, file), JSON.stringify(content));
}
const { url, requests, tools } = await startStandInModel(script, borrower?.answer);
const temporary = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-client-'));
const outputFile = path.join(temporary, 'output');
const output = fs.openSync(outputFile, 'w');
// Whoever starts the client by its name gets one that is wired to the stand-in.
const wired = [path.join(process.env.HARNESS_BIN!, client), ...(recipe.wiring?.(url) ?? [])];
const quoted = wired.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
const bin = fs.mkdtempSync(path.join(temporary, 'bin-'));
fs.writeFileSync(path.join(bin, client), `#!/bin/sh\nexec ${quoted} "$@"\n`, { mode: 0o755 });
const [program, ...words] = borrower?.words ?? [client, ...recipe.words(prompt)];
const usual = {
  PATH: `${bin}:${process.env.PATH}`,
  HOME: home,
  PWD: project,
  TMPDIR: temporary,
  SHELL: '/bin/bash',
  LANG: 'C.UTF-8',
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
};
const child = spawn(program!, words, {
  cwd: project,
  env: { ...usual, ...recipe.variables(url), ...variables },
  stdio: ['ignore', output, output],
  timeout: 240_000,
  killSignal: 'SIGKILL',
});
const [status] = await once(child, 'exit');
const result = JSON.stringify({ status, requests, tools, output: fs.readFileSync(outputFile, 'utf8') });
removeScratch(temporary);
process.stdout.write(result, () => process.exit());
