import type { z } from 'zod';
import { capitalise } from '#shared/capitalise';
import { CoppiceError } from '#shared/errors';

/** The fields whose names are not what a person would call them. */
const SPOKEN: Readonly<Record<string, string>> = {
  why: 'reason',
  with: 'new text',
  add: 'new text',
  under: 'heading',
  by: 'successor',
  to: 'new path',
  from: 'source',
  on: 'day',
  since: 'first day',
  reviewBy: 'review date',
  expires: 'expiry date',
  url: 'address',
  cwd: 'folder',
  ids: 'id',
  n: 'number of the change',
  machine: 'name of the machine',
};

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of named values',
};

type Issue = z.core.$ZodRawIssue;

function describeFault(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      if (issue.origin !== 'string' && issue.origin !== 'array')
        return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
      return issue.minimum === 1 ? 'is empty' : `needs at least ${issue.minimum} ${unitOf(issue.origin)}`;
    case 'too_big':
      if (issue.origin === 'string' || issue.origin === 'array')
        return `is longer than ${issue.maximum} ${unitOf(issue.origin)}`;
      return issue.maximum === Number.MAX_SAFE_INTEGER
        ? 'is too large'
        : `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'invalid_format':
      return issue.format === 'date' ? 'must be a day, written like 2026-03-01' : 'is not written as expected';
    case 'unrecognized_keys':
      return `has no place for ${issue.keys.join(', ')}`;
    default:
      return 'is not in a form that can be used';
  }
}

const unitOf = (origin: string) => (origin === 'string' ? 'characters' : 'items');

const speak = (field: string) => `the ${SPOKEN[field] ?? field.replace(/[A-Z]/g, ' $&').toLowerCase()}`;

/**
 * Gives the input as its schema reads it, or says in plain words what is wrong. An agent wrote the fields' names itself,
 * and is told those. A message that the schema gives is used as it is.
 */
export function checkInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  reader: 'person' | 'agent' = 'person',
): z.output<Schema> {
  const parsed = schema.safeParse(input, {
    // Compiling a schema takes longer than it saves on one input.
    jitless: true,
    error(issue) {
      const field = issue.path?.findLast((step) => typeof step === 'string') ?? 'input';
      return `${reader === 'agent' ? `"${field}"` : capitalise(speak(field))} ${describeFault(issue)}.`;
    },
  });
  if (parsed.success) return parsed.data;
  throw new CoppiceError('usage', [...new Set(parsed.error.issues.map(({ message }) => message))].join('\n'));
}
