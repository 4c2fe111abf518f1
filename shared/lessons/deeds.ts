import type { Step } from '../sessions/session';
import { plainOf, termsOf } from './terms';

/** One program that the agent ran, or one file that it wrote, in lower case. */
export interface Deed {
  readonly kind: 'command' | 'write';
  readonly words: readonly string[];
}

/** One call of a tool. A command line may run several programs. */
export interface ToolCall {
  readonly at: string;
  readonly deeds: readonly Deed[];
}

/** What the agent did after one message of the person's. */
export interface Work {
  /** The terms of that message. What the person asks for breaks no rule. */
  readonly asked: readonly string[];
  readonly calls: readonly ToolCall[];
}

const MOST_WORDS = 12;
const LONGEST_REQUEST = 1000;
/** Text that a command is given and does not run. A long command is cut, so its end may be missing. */
const DATA = /<<-?\s*['"]?(\w+)[^]*?(?:\n\s*\1\b|$)|"(?:\\.|[^"\\])*(?:"|$)|'[^']*(?:'|$)|(?<=^|\s)#.*/g;
const BEFORE_PROGRAM = /^(?:\w+=\S*\s+|(?:sudo|time|env|then|do|timeout \d+\w?)\s+)+/;

export function deedsIn(command: string): Deed[] {
  return command
    .replace(DATA, ' ')
    .toLowerCase()
    .split(/[;&|\n()]+/)
    .map((part) => part.trim().replace(BEFORE_PROGRAM, ''))
    .filter(Boolean)
    .map((part) => ({ kind: 'command', words: part.split(/\s+/, MOST_WORDS) }));
}

export function listWork(steps: readonly Step[]): Work[] {
  const work = [{ asked: [] as string[], calls: [] as ToolCall[] }];
  for (const { kind, at, text } of steps) {
    const { calls } = work.at(-1)!;
    if (kind === 'person') work.push({ asked: termsOf(plainOf(text.slice(0, LONGEST_REQUEST))), calls: [] });
    if (kind === 'command') calls.push({ at, deeds: deedsIn(text) });
    if (kind === 'write') calls.push({ at, deeds: [{ kind, words: [text.toLowerCase().replaceAll('\\', '/')] }] });
  }
  return work.filter(({ calls }) => calls.length > 0);
}
