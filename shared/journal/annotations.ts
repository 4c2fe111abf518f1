import { parseJson } from '../or-else';

const actions = ['archive', 'restore', 'consolidated', 'superseded', 'corrects', 'follows-up', 'relates-to'] as const;

export interface Fingerprint {
  readonly path: string;
  /** Hex SHA-256 of the file's bytes. */
  readonly hash: string;
}

/** One lifecycle event from `.agent-crystals/annotations`. */
export interface Annotation {
  readonly action: (typeof actions)[number];
  readonly at: string;
  readonly reason: string;
  readonly artifacts: readonly Fingerprint[];
  readonly target: Fingerprint | null;
}

function isFingerprint(value: unknown): value is Fingerprint {
  const { path, hash } = (value ?? {}) as Partial<Fingerprint>;
  return typeof path === 'string' && typeof hash === 'string';
}

function parse(text: string): Record<string, unknown> {
  return (parseJson(text) ?? {}) as Record<string, unknown>;
}

/** Null for anything that is not a whole annotation of version 1. */
export function readAnnotation(text: string): Annotation | null {
  const { version, at, reason, artifacts, target, ...rest } = parse(text);
  const action = actions.find((known) => known === rest.action);
  if (version !== 1 || !action || typeof at !== 'string' || typeof reason !== 'string') return null;
  if (!Array.isArray(artifacts) || artifacts.length === 0 || !artifacts.every(isFingerprint)) return null;
  if (action === 'archive' || action === 'restore') return { action, at, reason, artifacts, target: null };
  if (!isFingerprint(target) || artifacts.some(({ path }) => path === target.path)) return null;
  return { action, at, reason, artifacts, target };
}
