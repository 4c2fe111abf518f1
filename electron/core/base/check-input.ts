import type { z } from 'zod';
import { CoppiceError } from '#shared/errors';

function describe(issue: z.core.$ZodIssue): string {
  const name = `"${String(issue.path.findLast((step) => typeof step === 'string') ?? 'input')}"`;
  if (issue.code === 'too_small' && issue.origin === 'number')
    return `${name} must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
  if (issue.code === 'too_small' && issue.minimum === 1) return `${name} is empty.`;
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `${name} is longer than ${issue.maximum} characters.`;
  return `${name}: ${issue.message}`;
}

/** Gives the input as its schema reads it, or says in plain words what is wrong. */
export function checkInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new CoppiceError('usage', parsed.error.issues.map(describe).join('\n'));
}
