/** How a failure crosses a process boundary. Callers branch on `code`, never on the text. */
export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly hint?: string;
}

/** Each code with the exit status that the command line gives it: 1 failed, 2 wrong usage, 3 needs a person. */
export const exitStatus = {
  internal: 1,
  cancelled: 1,
  'not-found': 1,
  'already-exists': 1,
  'no-memory': 1,
  'not-a-repository': 1,
  'empty-repository': 1,
  'damaged-repository': 1,
  'unsupported-repository': 1,
  'detached-head': 1,
  'operation-in-progress': 1,
  'read-only': 1,
  'newer-format': 1,
  'bad-config': 1,
  'bad-path': 1,
  'unreadable-file': 1,
  'too-large': 1,
  locked: 1,
  disk: 1,
  'git-failed': 1,
  'no-change': 1,
  ambiguous: 1,
  changed: 1,
  forbidden: 1,
  'core-stopped': 1,
  'no-remote': 1,
  'needs-git': 1,
  network: 1,
  authentication: 1,
  'unknown-host-key': 1,
  'remote-refused': 1,
  'verification-failed': 1,
  'no-assistant': 1,
  'assistant-failed': 1,
  'timed-out': 1,
  'bad-answer': 1,
  usage: 2,
  'needs-confirmation': 3,
  outdated: 3,
  'changes-meaning': 3,
  conflict: 3,
  secret: 3,
  'remote-rewritten': 3,
  'local-changes': 3,
  'outside-memory': 3,
  'other-commits': 3,
} as const;

export type ErrorCode = keyof typeof exitStatus;

/** An expected failure, worded for the person. Anything else that is thrown is a bug. */
export class CoppiceError extends Error implements Failure {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}

export type Result<Value> = { readonly value: Value } | { readonly error: Failure };

export function unwrap<Value>(result: Result<Value>): Value {
  if ('error' in result) throw new CoppiceError(result.error.code, result.error.message, result.error.hint);
  return result.value;
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is CoppiceError {
  return error instanceof CoppiceError && codes.includes(error.code);
}
