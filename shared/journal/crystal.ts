/** A checkpoint or a session crystal, in agent-crystallize's format. */
export interface Crystal {
  /** Relative to the folder that holds `.agent-crystals`, with `/`. */
  readonly path: string;
  readonly kind: 'checkpoint' | 'session' | 'unknown';
  /** Whether a person or an agent wrote it, or a tool did mechanically. */
  readonly origin: 'manual' | 'hook' | 'activation' | 'current-state';
  readonly title: string;
  readonly project: string | null;
  /** ISO time from the header, else from the file name. */
  readonly at: string | null;
  readonly agent: string | null;
  readonly machine: string | null;
  readonly session: string | null;
  readonly branch: string | null;
  readonly commit: string | null;
  readonly changedFiles: readonly string[];
  /** Everything that it says, in file order and without stock text. */
  readonly lines: readonly CrystalLine[];
  readonly topics: readonly string[];
  readonly relations: readonly Relation[];
  /** Paths of the checkpoints that it rolls up. */
  readonly trail: readonly string[];
  readonly validation: Validation;
}

export const lineKinds = [
  'focus',
  'decision',
  'finding',
  'dead-end',
  'evidence',
  'test',
  'open-loop',
  'memory-candidate',
  'next-action',
] as const;

export type LineKind = (typeof lineKinds)[number];

export interface CrystalLine {
  readonly kind: LineKind;
  readonly text: string;
  /** Starts at 1. */
  readonly line: number;
}

export interface Relation {
  readonly type: string;
  readonly target: string;
}

export interface Validation {
  readonly errors: readonly string[];
  readonly warnings: readonly { readonly section: string; readonly message: string }[];
}

export function textsOf(crystal: Pick<Crystal, 'lines'>, kind: LineKind): string[] {
  return crystal.lines.filter((line) => line.kind === kind).map((line) => line.text);
}

export function targetsOf(crystal: Pick<Crystal, 'relations'>, type: string): string[] {
  return crystal.relations.filter((relation) => relation.type === type).map((relation) => relation.target);
}
