import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { CoppiceError } from '#shared/errors';
import type { Environment } from '#core/base/environment';

/** What the walk needs of a terminal. */
export interface WalkConsole {
  readonly print: (...lines: string[]) => void;
  /** The next key pressed. Keys pressed while nothing was asked are dropped; Ctrl-C and the end of input give `q`. */
  readonly key: () => Promise<string>;
  /** Null if the person backs out. */
  readonly line: (prompt: string) => Promise<string | null>;
  readonly edit: (text: string, file: string) => string;
}

function editInEditor({ variables }: Environment, text: string, file: string): string {
  const editor = variables.VISUAL || variables.EDITOR || (process.platform === 'win32' ? 'notepad' : 'vi');
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'coppice-'));
  // The editor's name is a shell command, so no part of a name from the memory but a plain ending goes with it.
  const draft = path.join(folder, `change${/\.\w+$/.exec(file)?.[0] ?? '.txt'}`);
  try {
    fs.writeFileSync(draft, text);
    const { status } =
      process.platform === 'win32'
        ? spawnSync(`${editor} "${draft}"`, { stdio: 'inherit', shell: true })
        : spawnSync('/bin/sh', ['-c', `${editor} "$1"`, editor, draft], { stdio: 'inherit' });
    if (status !== 0)
      throw new CoppiceError('cancelled', `${editor} did not finish the edit.`, 'Set VISUAL or EDITOR to your editor.');
    return fs.readFileSync(draft, 'utf8');
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

export function openConsole(environment: Environment): WalkConsole & { readonly close: () => void } {
  const { stdin, stdout } = process;
  const listen = () => stdin.setRawMode(true).resume();
  const close = () => void stdin.setRawMode(false).pause();
  readline.emitKeypressEvents(stdin);
  listen();
  return {
    close,
    print: (...lines) => void stdout.write(`${lines.join('\n')}\n`),
    async key() {
      // Lets what was typed ahead drain, so that it cannot answer for a change that was not yet on screen.
      await new Promise((resolve) => setTimeout(resolve, 10));
      return new Promise((resolve) => {
        const finish = (key: string) => {
          stdin.off('keypress', onKey).off('end', onEnd);
          resolve(key);
        };
        const onEnd = () => finish('q');
        const onKey = (typed = '') => finish(typed === '\u0003' || typed === '\u0004' ? 'q' : typed);
        stdin.on('keypress', onKey).on('end', onEnd);
      });
    },
    async line(prompt) {
      const reader = readline.createInterface({ input: stdin, output: stdout });
      const answer = await new Promise<string | null>((resolve) => {
        reader.once('close', () => resolve(null)).question(prompt, resolve);
      });
      reader.close();
      listen();
      return answer;
    },
    edit(text, file) {
      close();
      try {
        return editInEditor(environment, text, file);
      } finally {
        listen();
      }
    },
  };
}
