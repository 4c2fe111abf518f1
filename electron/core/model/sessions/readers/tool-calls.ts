import type { Action } from '#shared/sessions/session';
import { type Fields, textOf } from './fields';

export type Deed = Pick<Action, 'kind' | 'text'>;

/** A command is a line, or the words that start a shell on one. */
export function commandOf(command: unknown): string {
  if (!Array.isArray(command)) return textOf(command);
  return command.length === 3 && /^-(?:l?c|Command)$/.test(command[1]) ? textOf(command[2]) : command.join(' ');
}

const fileIn = (input: Fields) => textOf(input.file_path ?? input.filePath ?? input.path ?? input.notebook_path);
const patchedFiles = (patch: string) =>
  Array.from(patch.matchAll(/^\*\*\* (?:Add|Update) File: (.+)/gm), ([, file]) => file!);

/** The clients name the same few tools differently, and no name means two things. */
const TOOLS: readonly (readonly [name: RegExp, kind: Action['kind'], read: (input: Fields) => string | string[]])[] = [
  [
    /^(?:bash|powershell|shell|shell_command|exec_command|run_shell_command)$/i,
    'command',
    (input) => commandOf(input.command ?? input.cmd),
  ],
  [/^(?:write|edit|multiedit|notebookedit|write_file|replace|create)$/i, 'write', fileIn],
  [/^(?:apply_)?patch$/, 'write', (input) => patchedFiles(textOf(input.input ?? input.patchText))],
  [/^(?:activate_)?skill$/i, 'skill', (input) => textOf(input.skill ?? input.name)],
  [/coppice[_-]+propose$/, 'proposal', (input) => textOf(input.why)],
  [/coppice[_-]+(?:checkpoint|crystal)$/, 'checkpoint', (input) => textOf(input.body)],
];

/** A client without a tool for skills has the agent print the skill's file. */
const SKILL_READ = /^(?:cat|sed -n|head|type|Get-Content) [^|;&>]*?skills[\\/]([\w.-]+)[\\/]SKILL\.md/;

const toolsByName = new Map<string, (typeof TOOLS)[number] | undefined>();

/** What a call of a tool does, if it is of a kind that is kept. */
export function deedsOf(name: string, input: Fields): Deed[] {
  if (!toolsByName.has(name))
    toolsByName.set(
      name,
      TOOLS.find(([pattern]) => pattern.test(name)),
    );
  const tool = toolsByName.get(name);
  if (!tool) return [];
  const [, kind, read] = tool;
  const texts = read(input);
  if (typeof texts !== 'string') return texts.map((text) => ({ kind, text }));
  const skill = kind === 'command' && SKILL_READ.exec(texts)?.[1];
  return [skill ? { kind: 'skill', text: skill } : { kind, text: texts }];
}
