import { orElse } from '../or-else';

/** A link's target without its percent escapes. One that is not validly escaped is meant as it stands. */
export function decodeTarget(target: string): string {
  return orElse(target, () => decodeURIComponent(target));
}

/** The topic file that a line of Claude's index stands for. */
export function indexTarget(text: string): string | undefined {
  return /^\[[^\]\n]*\]\((?:\.\/)?([^():\n]+\.md)\)/.exec(text)?.[1];
}
