import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../../electron/core/actions/agents/command-line';
import { clientProcess } from '../../electron/core/app/hooks/client-process';
import { scratchFolder } from '../../electron/core/testing/scratch';
import { POWERSHELL_VARIABLES, providePowerShell } from './programs';

const pwsh = providePowerShell();
const NAMES = ['jo', 'Jo Doe', '张伟', "O'Neil", 'O’Neil', "''", 'a$b`c', 'R&D (1); #2', '[x], @y'];

function put(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
  return file;
}

test.each([
  ['powershell', 'PowerShell'],
  ['either', 'PowerShell'],
  ['either', 'bash'],
])('a command for %s runs in %s, whatever the home folder is called', (shell, runner) => {
  const HOME = scratchFolder();
  const lines = NAMES.map((name) => {
    const launcher = put(path.join(HOME, name, 'coppice.cmd'), '#!/bin/sh\necho "$0 $*"\n');
    return commandLine({ platform: 'win32' }, [launcher, 'hook'], shell);
  });
  const [program, ...words] = runner === 'bash' ? ['bash', '-c'] : [pwsh, '-NoProfile', '-Command'];
  const env = { ...POWERSHELL_VARIABLES, HOME, PATH: process.env.PATH };
  const said = execFileSync(program, [...words, lines.join('\n')], { env, encoding: 'utf8' });
  expect(said.trimEnd().split('\n')).toEqual(NAMES.map((name) => `${HOME}/${name}/coppice.cmd hook`));
});

test('PowerShell answers the question about processes', async () => {
  const HOME = scratchFolder();
  // PowerShell for Linux lacks this one command.
  const listing = `function Get-CimInstance {
    [pscustomobject]@{ ProcessId = 10; ParentProcessId = 11; SessionId = 1; CommandLine = 'cmd.exe /c x' }
    [pscustomobject]@{ ProcessId = 11; ParentProcessId = 4; SessionId = 1; CommandLine = '"C:\\张 伟\\codex.exe" exec' }
  }`;
  // The question is put to PowerShell apart from the product, which would give up on it on a busy machine.
  const [question, answer] = ['question', 'answer'].map((name) => path.join(HOME, name));
  put(`${HOME}/bin/powershell.exe`, `#!/bin/sh\nprintf %s "$4" >${question}\n/bin/cat ${answer}\n`);
  const windows = { platform: 'win32', variables: { PATH: `${HOME}/bin` } };
  expect(await clientProcess(windows, 10)).toBeNull();
  const script = `${listing}\n${fs.readFileSync(question, 'utf8')}`;
  put(
    answer,
    execFileSync(pwsh, ['-NoProfile', '-Command', script], {
      env: { ...POWERSHELL_VARIABLES, HOME, PATH: process.env.PATH },
    }),
  );
  expect(await clientProcess(windows, 10)).toMatchObject({ pid: 11, words: ['C:\\张 伟\\codex.exe', 'exec'] });
});
