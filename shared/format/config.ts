import { z } from 'zod';
import { MAX_NESTING, nestsTooDeeply } from './nesting';
import { FORMAT_VERSION } from './paths';

export const configSchema = z.looseObject({
  version: z.number().int().min(1).default(FORMAT_VERSION),
  /** By file. Null switches a dialect's default budget off. */
  budgets: z
    .record(
      z.string(),
      z
        .looseObject({ limit: z.number().positive(), unit: z.enum(['characters', 'lines', 'tokens', 'bytes']) })
        .nullable(),
    )
    .default({}),
  /** By folder. Only `accept` has an effect. */
  policies: z.record(z.string(), z.string()).default({}),
});

/** Keys that are not named here are kept, and each feature checks its own. */
export type Config = z.infer<typeof configSchema>;

export interface ReadConfig {
  readonly config: Config;
  /** Why the defaults stand in for the file. */
  readonly fault: string | null;
}

export function parseConfig(text: string | null): ReadConfig {
  const fallback = (fault: string | null, version = FORMAT_VERSION) => ({
    config: configSchema.parse({ version }),
    fault,
  });
  if (text === null) return fallback(null);
  let stored: { version?: unknown } | null;
  try {
    stored = JSON.parse(text.trim());
  } catch (error) {
    return fallback(`It is not valid JSON (${(error as Error).message}).`);
  }
  if (nestsTooDeeply(stored, text)) return fallback(`It is nested more than ${MAX_NESTING} levels deep.`);
  const parsed = configSchema.safeParse(stored);
  if (parsed.success) return { config: parsed.data, fault: null };
  // A newer format may well have other shapes, and must still be known for what it is.
  if (Number.isInteger(stored?.version) && Number(stored!.version) > FORMAT_VERSION)
    return fallback(null, Number(stored!.version));
  const [issue] = parsed.error.issues;
  return fallback(`"${issue!.path.join('.')}" is wrong (${issue!.message}).`);
}
