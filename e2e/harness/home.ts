import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { removeScratch } from '../../electron/core/testing/remove-scratch';
import { cliScript } from './programs';

export type Files = Readonly<Record<string, string | Uint8Array>>;
export type Home = ReturnType<typeof createHome>;

export interface CliOptions {
  /** The command line of another build. */
  readonly script?: string;
  readonly cwd?: string;
  readonly input?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** Only these are inherited, so that nothing can lead a test to the real home's memory, keys or agents. */
const INHERITED =
  /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TEMP|TMP|TMPDIR|LANG|DISPLAY|XAUTHORITY|ELECTRON_OVERRIDE_DIST_PATH)$/i;

/** One person's machine: a scratch home folder, with its memory at `~/.agents`. */
export function createHome(name = 'laptop') {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), `coppice-${name}-`)));
  const memory = path.join(folder, '.agents');
  /** Given to every program that this home starts. Change it before opening the app. */
  const env: Record<string, string> = {
    ...Object.fromEntries(Object.entries(process.env).filter(([variable]) => INHERITED.test(variable))),
    HOME: folder,
    USERPROFILE: folder,
    XDG_CONFIG_HOME: path.join(folder, '.config'),
    XDG_DATA_HOME: path.join(folder, '.local/share'),
    XDG_STATE_HOME: path.join(folder, '.local/state'),
    XDG_CACHE_HOME: path.join(folder, '.cache'),
    GIT_CONFIG_NOSYSTEM: '1',
  };
  const gitEnv = { ...env };

  /** Writes files, by paths relative to the memory. */
  function write(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.resolve(memory, file)), { recursive: true });
      fs.writeFileSync(path.resolve(memory, file), content);
    }
  }

  /** Runs the system's git in the memory, or in the home while there is none. */
  function git(...parameters: string[]): string {
    const cwd = fs.existsSync(memory) ? memory : folder;
    return execFileSync('git', parameters, { cwd, env: gitEnv, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
  }

  /** Writes files and commits everything, starting the repository if there is none. */
  function commit(files: Files, message = 'Write notes', date = new Date().toISOString()): void {
    fs.mkdirSync(memory, { recursive: true });
    write(files);
    if (!fs.existsSync(path.join(memory, '.git'))) git('init', '--initial-branch=main');
    git('add', '--all');
    const dated = { ...gitEnv, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    execFileSync('git', ['commit', '--quiet', '--allow-empty', '--message', message], { cwd: memory, env: dated });
  }

  /** Runs the built `coppice`, and never rejects. */
  function cli(parameters: readonly string[], options: CliOptions = {}) {
    return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
      const settings = { cwd: options.cwd ?? folder, env: { ...env, ...options.env }, maxBuffer: Infinity };
      const child = execFile(
        process.execPath,
        [options.script ?? cliScript, ...parameters],
        settings,
        (_error, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin!.end(options.input);
    });
  }

  /** Runs `coppice --json --yes …` and gives its value. Rejects unless it exits with 0. */
  async function json(...parameters: string[]) {
    const { status, stdout, stderr } = await cli(['--json', '--yes', ...parameters]);
    if (status !== 0) throw new Error(`coppice ${parameters.join(' ')} exited with ${status}: ${stdout}${stderr}`);
    return JSON.parse(stdout);
  }

  fs.writeFileSync(path.join(folder, '.gitconfig'), '[user]\n\tname = Robin Ash\n\temail = robin@example.com\n');
  fs.mkdirSync(path.join(folder, '.config/coppice'), { recursive: true });
  fs.writeFileSync(
    path.join(folder, '.config/coppice/machine.json'),
    JSON.stringify({ id: Buffer.from(name.padEnd(8)).toString('hex'), name }),
  );

  return {
    folder,
    memory,
    env,
    write,
    commit,
    git,
    cli,
    json,
    read: (file: string) => fs.readFileSync(path.resolve(memory, file), 'utf8'),
    demo: () => json('demo', memory),
    clone: (from: string) => git('clone', '--quiet', from, memory),
    /** Leaves the app and the CLI with no program on their PATH. `git` and `commit` here still work. */
    removeGit() {
      for (const variable of Object.keys(env))
        if (/^path$/i.test(variable)) env[variable] = path.join(folder, 'no-programs');
    },
    remove: () => removeScratch(folder),
  };
}
