import path from 'node:path';
import { attachedTo } from '#shared/remembering';

/** All that the core knows of the machine. Hosts build it; tests point it at a scratch home. */
export interface Environment {
  readonly home: string;
  readonly cwd: string;
  readonly platform: NodeJS.Platform;
  readonly hostname: string;
  /** Read for clients' home variables, and passed to every child process. */
  readonly variables: Readonly<Record<string, string | undefined>>;
  readonly now: () => Date;
  /** The program and script that start Coppice's command line, where the host knows them. */
  readonly launch?: { readonly executable: string; readonly script: string };
}

export interface Folders {
  /** The person's choices for this machine. */
  readonly config: string;
  /** What cannot be rebuilt: backups, local journals, briefs, the launcher. */
  readonly data: string;
  /** Logs, sync history, handoffs. */
  readonly state: string;
  /** The index. It can be deleted at any time. */
  readonly cache: string;
}

/** Where programs on Windows keep what stays on one machine. */
export const localAppData = ({ home, variables }: Pick<Environment, 'home' | 'variables'>) =>
  variables.LOCALAPPDATA || path.win32.join(home, 'AppData', 'Local');

/** The platform's usual folders. An XDG variable wins on every platform, as long as it is absolute. */
export const foldersOf = attachedTo(({ home, platform, variables }: Environment): Folders => {
  const { join, isAbsolute } = platform === 'win32' ? path.win32 : path.posix;
  const roaming = () => variables.APPDATA ?? join(home, 'AppData', 'Roaming');
  const folder = (name: keyof Folders, unix: string) => {
    const chosen = variables[`XDG_${name.toUpperCase()}_HOME`];
    if (chosen && isAbsolute(chosen)) return join(chosen, 'coppice');
    if (platform === 'win32')
      return join(name === 'config' ? roaming() : localAppData({ home, variables }), 'Coppice', name);
    if (platform !== 'darwin') return join(home, unix, 'coppice');
    return join(home, 'Library', name === 'cache' ? 'Caches' : 'Application Support', 'Coppice', name);
  };
  return {
    config: folder('config', '.config'),
    data: folder('data', '.local/share'),
    state: folder('state', '.local/state'),
    cache: folder('cache', '.cache'),
  };
});

/** Makes a path that a person typed absolute, `~` included. */
export function resolveFolder({ home, cwd }: Pick<Environment, 'home' | 'cwd'>, typed: string): string {
  return path.resolve(cwd, /^~($|[\\/])/.test(typed) ? path.join(home, typed.slice(1)) : typed);
}

/** Shortens a path below the home folder to `~/…`. */
export function labelFolder({ home }: Environment, folder: string): string {
  return folder.startsWith(home + path.sep) ? `~${folder.slice(home.length)}` : folder;
}
