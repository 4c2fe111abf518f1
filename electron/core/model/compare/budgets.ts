import { CoppiceError } from '#shared/errors';
import type { BudgetUse, FileBudget } from '#shared/contract/health';
import type { Config } from '#shared/format/config';
import { cutOf, defaultLimits, type Limit, measure, usesOf } from '#shared/health/budget/budget';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import type { Dialect } from '#shared/markdown/document';
import { resolveFile } from '#core/storage/memory/paths';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';

/** Only a file with one of these names can have a client's limit, so no other needs parsing. */
const CLIENT_FILE = /(?:^|\/)(?:USER|MEMORY|SOUL|IDENTITY|TOOLS|HEARTBEAT|BOOT|BOOTSTRAP)\.md$/i;

/** The person's budget for a file, else its client's limits. */
export function limitsOf({ budgets }: Config, file: string, dialect: Dialect): Limit[] {
  if (!Object.hasOwn(budgets, file)) return defaultLimits(file, dialect);
  const own = budgets[file];
  return own ? [{ limit: own.limit, unit: own.unit, setBy: 'person' }] : [];
}

/** Every limit in the memory with its use, in order of path. */
export function budgetsOf({ gardenPaths, config, parse }: Snapshot): BudgetUse[] {
  return gardenPaths
    .filter((file) => CLIENT_FILE.test(file) || Object.hasOwn(config.budgets, file))
    .flatMap((file) => {
      const parsed = parse(file);
      return parsed ? usesOf(file, parsed, limitsOf(config, file, parsed.dialect)) : [];
    });
}

/** The file of entries that a person or an agent named. */
export function requireFile(snapshot: Snapshot, typed: string): LiveFile {
  const file = snapshot.gardenPaths.includes(typed) ? typed : resolveFile(snapshot.memory, typed);
  if (!snapshot.gardenPaths.includes(file)) {
    if (snapshot.files.has(file))
      throw new CoppiceError('bad-path', `${file} has no entries: it is a journal, or not Markdown.`);
    throw new CoppiceError('not-found', `There is no file called ${file} in the memory.`);
  }
  const parsed = snapshot.parse(file);
  if (parsed) return parsed;
  throw new CoppiceError(
    'unreadable-file',
    snapshot.problems().find((problem) => problem.file === file)?.message ?? `${file} cannot be read.`,
  );
}

export function budgetOf({ config }: Snapshot, parsed: LiveFile): Omit<FileBudget, 'daily'> {
  const limits = limitsOf(config, parsed.path, parsed.dialect);
  const size = (unit: Limit['unit']) => measure(parsed, { unit });
  return {
    file: parsed.path,
    uses: usesOf(parsed.path, parsed, limits),
    size: { characters: size('characters'), lines: size('lines'), tokens: size('tokens'), bytes: size('bytes') },
    defaults: defaultLimits(parsed.path, parsed.dialect),
    pastCut: parsed.entries
      .slice(cutOf(parsed, limits))
      .map(({ id, line, text }) => ({ id, line, text: maskSecretShapes(text) })),
  };
}
