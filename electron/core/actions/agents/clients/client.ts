import type { HookEvent } from '#shared/contract/agent-names';
import type { WindowsShell } from '../command-line';
import type { ManagedFile } from '../install/managed-file';
import type { Setting } from '../settings/setting';
import type { OneShot } from './one-shot';

/** The name under which clients know the MCP server. */
export const SERVER = 'coppice';

/** What decides where a client keeps its files. */
export interface Whereabouts {
  /** The person's home folder. */
  readonly home: string;
  readonly variables: Readonly<Record<string, string | undefined>>;
  /** `%LOCALAPPDATA%`, on Windows alone. */
  readonly localData?: string;
}

/** One client home, and how it is to call Coppice. */
export interface Site extends Whereabouts {
  /** The client's own folder. */
  readonly folder: string;
  readonly memory: string;
  /** Whether `~/.agents/skills`, which most clients read, is the memory's own folder of skills. */
  readonly hasUsualSkills: boolean;
  readonly launcher: string;
  readonly serverArguments: readonly string[];
  readonly tools: 'allow' | 'ask';
  readonly hookArguments: (event: HookEvent) => readonly string[];
  /** The same, as a quoted command line. It never changes, because Codex ties its trust to it. */
  readonly hookCommand: (event: HookEvent) => string;
}

/** A memory file that a client writes for itself. */
export interface OwnFile {
  readonly path: string;
  /** Its path below the mirror's folder. */
  readonly name: string;
  /** The client's name for the project that it is about. */
  readonly project?: string;
  readonly limit?: { readonly size: number; readonly unit: 'characters' | 'lines' };
}

export interface Client {
  /** The variables that move its folder. The first gives a worker profile a home of its own. */
  readonly homeVariables: readonly string[];
  readonly folder: (where: Whereabouts) => string;
  /** The global instruction file in its folder. Without one, the start hook carries the brief. */
  readonly instructions?: string;
  /** A file that is read only while the instruction file is missing. */
  readonly fallback?: (where: Whereabouts) => string;
  /** A file in its folder that, unless empty, is read in place of the instruction file. */
  readonly override?: string;
  /** If it follows `@` imports: whether those of a linked file start from the link or from its target. */
  readonly importsFrom?: 'link' | 'target';
  /** Whether it finds the memory's skills without links. */
  readonly findsSkills: (site: Site) => boolean;
  /** It also finds those that lie deeper, in a collection. */
  readonly looksInCollections?: true;
  /** The client's name for each event that it has. */
  readonly events: Readonly<Partial<Record<HookEvent, string>>>;
  /** The most characters of a start hook's text that reach the model whole, where there is such a limit. */
  readonly startLimit?: number;
  /** That limit counts UTF-8 bytes. */
  readonly countsBytes?: true;
  /** The same limit, where it is a setting in the client's folder. */
  readonly readStartLimit?: (folder: string) => Promise<number>;
  /** What reads its hooks' commands on Windows. */
  readonly windowsShell?: WindowsShell;
  /** The arguments with which it runs for a script or another program, and not for a person. */
  readonly headlessWords?: readonly string[];
  /** A variable by which its hooks know the project better than by their input. */
  readonly projectVariable?: string;
  /** The paths in its own folder from which it starts hooks and servers, whatever the project. */
  readonly idleFolders?: readonly string[];
  /** The JSON by which a hook adds text to the conversation. `event` is the client's name for it. */
  readonly addContext: (text: string, event: string | undefined) => object;
  /** The JSON by which a stop hook gives the agent one more turn, where the client allows that. */
  readonly continueWith?: (request: string) => object;
  /** It does not wait for its start hook, so a first prompt may leave without that text. */
  readonly startMayBeLate?: true;
  /** It has no prompt event, and sends its start event before every turn. */
  readonly startsEveryTurn?: true;
  /** Whether a call of its hooks only repeats one that another client's or profile's hooks get. */
  readonly isEcho?: (variables: Whereabouts['variables'], call: { input: string; profile?: string }) => boolean;
  /** Its hooks and its MCP server. */
  readonly managedFiles: (site: Site) => ManagedFile[];
  /** What only the person can do before all of that works. */
  readonly consent?: string;
  /** A setting that turns all of its hooks off, and the JSON file in its folder that holds it. */
  readonly hookSwitch?: { readonly file: string; readonly path: readonly string[]; readonly off: boolean };
  /** How it is run as the assistant, if it can be. */
  readonly oneShot?: OneShot;
  readonly ownFiles?: (folder: string, home: string) => OwnFile[];
}

/** A file of the client's in which Coppice keeps some settings. Its ending tells its format, and any other is JSON. */
export function settingsFile(path: string, purpose: string, settings: readonly Setting[]): ManagedFile {
  const format = path.endsWith('.toml') ? 'toml' : path.endsWith('.yaml') ? 'yaml' : 'json';
  return { kind: 'settings', format, path, purpose, settings };
}

/** One list item for each event, under `hooks`. */
export function hookSettings(
  site: Site,
  events: Client['events'],
  describe: (command: string, event: HookEvent) => Setting['value'],
): Setting[] {
  return (Object.entries(events) as [HookEvent, string][]).map(([event, name]) => {
    const command = site.hookCommand(event);
    return { path: ['hooks', name], place: 'item', value: describe(command, event), mark: command };
  });
}

export function serverSetting(site: Site, table: string, extra: Record<string, Setting['value']> = {}): Setting {
  const value = { command: site.launcher, args: site.serverArguments, ...extra };
  return { path: [table, SERVER], place: 'key', value, mark: site.launcher };
}

/** Claude Code's way of answering, which Codex and Gemini CLI share. */
export const usualAnswers = {
  addContext: (additionalContext, hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext } }),
  continueWith: (reason) => ({ decision: 'block', reason }),
} satisfies Partial<Client>;

/** Claude Code's names for the events, which Codex shares. */
export const usualEvents = {
  start: 'SessionStart',
  prompt: 'UserPromptSubmit',
  stop: 'Stop',
  compact: 'PreCompact',
  end: 'SessionEnd',
};
