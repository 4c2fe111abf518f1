import type { Flag, FlagKind } from '#shared/contract/health';
import { CONFIDENCE, type Rule } from '#shared/health/thresholds';

/** A flag, after the id of the entry that it is on. */
export type Finding = readonly [id: string, flag: Flag];

type Details = Pick<Flag, 'message' | 'quote'> &
  Partial<Pick<Flag, 'other' | 'reference' | 'movedTo' | 'assistant' | 'cause' | 'repair'>>;

export function finding(id: string, kind: FlagKind, rule: Rule, details: Details): Finding {
  return [id, { kind, other: null, confidence: CONFIDENCE[rule], ...details }];
}

/** Names a place for someone who is looking at an entry in the file `from`. */
export function placeFrom(from: string, { file, line }: { file: string; line: number }): string {
  return `${file === from ? '' : `${file}, `}line ${line}`;
}
