import type { Command } from 'commander';
import type { Call } from '#shared/contract/methods';
import type { Environment } from '#core/base/environment';

/** What a command's action is given. */
export interface Session {
  readonly call: Call;
  readonly environment: Environment;
  /** The value of `--repo`. */
  readonly repo: string | undefined;
  readonly json: boolean;
  /** Whether there is a terminal on which a person can be asked. */
  readonly interactive: boolean;
  /** Prints `value` under `--json`, and otherwise the lines. Pass memory text through `plain` first. */
  readonly print: (value: unknown, lines: () => string | readonly string[]) => void;
  /** Fails unless there is a terminal or `--yes` was given. */
  readonly requirePerson: (action: string) => void;
}

/** Wraps an action so that it gets a session, and its failure is printed and sets the exit status. */
export type Action = <Parameters extends unknown[]>(
  run: (session: Session, ...parameters: Parameters) => Promise<void> | void,
) => (...parameters: Parameters) => Promise<void>;

/** Adds one command to the program. Load anything heavy inside the action, with `import()`. */
export type Register = (program: Command, action: Action) => void;

/** The text that ends a command's `--help`. */
export function example(...commands: string[]): string {
  return `\nExample:\n${commands.map((command) => `  ${command}`).join('\n')}`;
}

/** The parser of an option that may be given more than once. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];
