import { archivePath } from '#shared/archive/archive';
import type { Examined, FileVersions, Warning } from '#shared/contract/review';
import { commonSyntax } from '#shared/diff/diff';
import { consequenceOf, cutOf, measure } from '#shared/health/budget/budget';
import { claimOf } from '#shared/health/pairs/claim';
import { verifierOf } from '#shared/health/consolidation/verify';
import { deadlineOf } from '#shared/health/expiry/expiry';
import { lookupIn } from '#shared/health/pairs/lookup';
import { holdsPointer } from '#shared/health/pointers';
import { shrinkageOf } from '#shared/safety/risks';
import { maskSecrets } from '#shared/safety/secrets';
import { similarity } from '#shared/diff/similarity';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { parseFile } from '#shared/markdown/parse';
import { fitIn } from '#shared/shorten';
import type { Snapshot } from '#core/storage/memory/snapshot';
import { limitsOf } from '#core/model/compare/budgets';
import { loadedWith } from '#core/model/compare/checks';
import type { Roles } from '#core/model/roles/read-roles';

/** From this many entries changed or removed at once, an edit is taken for a rewrite. */
const REWRITTEN = 4;

/** Text for a message: masked before it is cut, since half a secret is no longer seen as one. */
export async function excerpt(text: string, length = 70): Promise<string> {
  return `“${fitIn((await maskSecrets(text.slice(0, 4000))).replace(/\s+/g, ' '), length)}”`;
}

/** The first few of some texts, as the end of a sentence. */
async function named(texts: readonly string[]): Promise<string> {
  const some = await Promise.all(texts.slice(0, 3).map((text) => excerpt(text)));
  const list = some.join(', ') + (texts.length > 3 ? ` and ${texts.length - 3} more` : '');
  return /[.!?。]”$/.test(list) ? list : `${list}.`;
}

export async function budgetWarnings({ config }: Snapshot, { file, before, after }: FileVersions): Promise<Warning[]> {
  if (after === null || !isMarkdown(file)) return [];
  const parsed = parseFile(file, after);
  const earlier = { text: before ?? '', syntax: commonSyntax(file, before, after) };
  for (const limit of limitsOf(config, file, parsed.dialect)) {
    const used = measure(parsed, limit);
    if (used <= limit.limit || used <= measure(earlier, limit)) continue;
    const past = parsed.entries.slice(cutOf(parsed, [limit])).map(({ text }) => text);
    const size = `With it ${file} has ${used} ${limit.unit}, over its limit of ${limit.limit}.`;
    const message = `${size} ${consequenceOf(limit)}${past.length > 0 ? ` Past the limit: ${await named(past)}` : ''}`;
    return [{ kind: 'over-budget', file, message }];
  }
  return [];
}

const archivesOf = (file: string) => [archivePath(file), archivePath(file, () => true)];

/** What the verifier cannot find afterwards, less what was only reworded and what had expired. */
function lossesOf(
  snapshot: Snapshot,
  roles: Roles,
  item: Examined,
  { file, before }: FileVersions & { before: string },
) {
  const versions = new Map(item.files.map((own) => [own.file, own.after]));
  const read = (path: string) => (versions.has(path) ? versions.get(path)! : (snapshot.parse(path)?.text ?? null));
  // Archiving is what a consolidation is asked for. From anyone else it takes entries out of reach unasked.
  const archive = item.source === 'consolidation' ? archivesOf(file).find((path) => versions.has(path)) : undefined;
  const alongside = loadedWith(snapshot, roles, file);
  const { lostEntries, lostPointers } = verifierOf(read)({ file, before, alongside, archive });
  const remaining = parseFile(file, read(file) ?? '').entries.map(({ text }) => ({ file, text, headings: [] }));
  const lookup = lookupIn(remaining);
  const successors = new Map(item.changes.map((change) => [change.before, change]));
  const now = snapshot.memory.environment.now();
  const hasExpired = (text: string) => Date.parse(deadlineOf(text, now)?.day ?? '') < now.getTime();
  const isReworded = (text: string) => {
    const { after, moved } = successors.get(text) ?? {};
    if (after ? similarity(text, after) >= 0.5 : moved && !item.rewrites?.includes(file)) return true;
    return lookup({ file, text, headings: [] }, claimOf(text)).some(({ kind }) => kind === 'duplicate');
  };
  return { lostEntries, lostPointers, entries: lostEntries.filter((text) => !hasExpired(text) && !isReworded(text)) };
}

export async function lossWarnings(
  snapshot: Snapshot,
  roles: Roles,
  item: Examined,
  { file, before, after }: FileVersions,
): Promise<Warning[]> {
  const own = item.changes.filter((change) => change.file === file && change.before !== null);
  if (
    before === null ||
    own.length === 0 ||
    item.changes.some((change) => change.kind === 'rename' && change.before === file)
  )
    return [];
  const extentOf = (text: string) => ({
    characters: text.length,
    entries: isMarkdown(file) ? parseFile(file, text).entries.length : 0,
  });
  const shrinkage = shrinkageOf(file, extentOf(before), after === null ? null : extentOf(after));
  if (after === null || !isMarkdown(file)) return shrinkage ? [{ ...shrinkage, file }] : [];
  const isRewrite = item.rewrites?.includes(file) || own.length >= REWRITTEN;
  if (!shrinkage && !isRewrite) return [];

  const { lostEntries, lostPointers, entries } = lossesOf(snapshot, roles, item, { file, before, after });
  // Whole entries are masked, because a link or path may be known for a secret only by the words round it.
  const masked = await maskSecrets(lostEntries.join('\n'));
  const pointers = lostPointers.filter((pointer) => holdsPointer(masked, pointer));
  // An unreviewed commit with this warning stays out of the briefs, so tidying a few entries by hand must not raise it.
  const countsEntries = shrinkage || item.rewrites?.includes(file) || item.kind === 'proposal';
  const losses = [
    ...(countsEntries && entries.length > 0
      ? [`${entries.length === 1 ? 'An entry' : 'Entries'} that could no longer be reached: ${await named(entries)}`]
      : []),
    ...(pointers.length > 0
      ? [`${pointers.length === 1 ? 'A pointer' : 'Pointers'} that would be lost: ${await named(pointers)}`]
      : []),
  ];
  return losses.length > 0
    ? [{ kind: 'shrinks', file, message: [shrinkage?.message ?? `It rewrites ${file}.`, ...losses].join(' ') }]
    : [];
}
