import { inBatches } from '#shared/assistant/batches';
import { maskerFor } from '#shared/assistant/mask';
import { isJudgeable, isPair, type Opinion, opinionQuestion, type ShownEntry } from '#shared/assistant/opinion';
import { groupBy, unique } from '#shared/collections';
import type { SecondOpinion } from '#shared/contract/assistant';
import { CoppiceError } from '#shared/errors';
import { estimateTokens } from '#shared/health/budget/tokens';
import { excerpt } from '#shared/journal/excerpt';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import type { Finding } from '#core/actions/health/finding';
import { loadFaults } from '#core/actions/health/flags';
import { assistantFolder, readOpinions, saveOpinions } from '#core/actions/health/opinions';
import { writingTimes } from '#core/actions/health/written-at';
import type { Context } from '#core/base/context';
import { requireFile } from '#core/model/compare/budgets';
import { checkedIn, isRecord } from '#core/model/compare/checks';
import { marksOf } from '#core/model/compost/marks';
import { readRoles } from '#core/model/roles/read-roles';
import { entriesById } from '#core/storage/memory/find';
import type { LiveFile, Snapshot } from '#core/storage/memory/snapshot';
import { admitFiles } from '../privacy';
import { type Job, monthOf } from './job';

/** In tokens: the entries that one prompt asks about, and those that it adds to compare them with. */
const [JUDGED, BESIDE] = [24_000, 16_000];
/** What an entry's id, date and JSON add. */
const ROW_TOKENS = 18;
/** In characters. A topic file is one entry. */
const LONGEST = 4000;

const sizeOf = ({ text }: ShownEntry) => estimateTokens(text) + ROW_TOKENS;

async function showEntries(
  context: Context,
  snapshot: Snapshot,
  files: readonly LiveFile[],
  mask: (text: string) => string,
) {
  const [{ byRule }, marks] = await Promise.all([loadFaults(context, snapshot), marksOf(snapshot)]);
  // A date that the person set is not the assistant's to question.
  const isOpen = ([id, { kind }]: Finding) =>
    isJudgeable(kind) && !(kind === 'expired' && marks.schedules.get(id)?.expires);
  const flags = groupBy(byRule.filter(isOpen), ([id]) => id);
  const writtenAt = writingTimes(context, snapshot);
  const shown: ShownEntry[] = [];
  for (const { path, entries } of files)
    for (const [position, { id, text, headings, leadIn }] of entries.entries()) {
      const masked = mask(text);
      shown.push({
        id,
        file: path,
        text: masked.length > LONGEST ? excerpt(masked, LONGEST) : masked,
        under: [...headings, ...(leadIn ? [leadIn] : [])].map(mask),
        changed: new Date(await writtenAt(path, position)).toISOString().slice(0, 10),
        flags: flags.get(id)?.map(([, flag]) => flag) ?? [],
      });
    }
  return shown;
}

/** What the assistant's opinions do to the flags of one file, or of all. */
export async function loadSecondOpinion(context: Context, snapshot: Snapshot, file?: string): Promise<SecondOpinion> {
  const { findings, cleared } = await loadFaults(context, snapshot);
  const path = file && requireFile(snapshot, file).path;
  const judged = ([id, flag]: readonly [...Finding, ...unknown[]]) => {
    const entry = entriesById(snapshot).get(id)!;
    return { id, file: entry.file, line: entry.line, text: maskSecretShapes(entry.text), flag };
  };
  const isWanted = (entry: { file: string }) => !path || entry.file === path;
  const marked = (how: string) => findings.filter(([, flag]) => flag.assistant === how).map(judged);
  return {
    raised: marked('raised').filter(isWanted),
    confirmed: marked('confirmed').filter(isWanted),
    cleared: cleared.map((one) => ({ ...judged(one), why: one[2] })).filter(isWanted),
  };
}

export const opinionJob: Job<Opinion[]> = async (context, snapshot, gate, file) => {
  const roles = await readRoles(context, snapshot);
  const isChecked = checkedIn(snapshot.config, roles);
  const target = file && requireFile(snapshot, file).path;
  const paths = snapshot.gardenPaths.filter((path) => {
    const parsed = isChecked(path) && (!target || roles.areReadTogether(target, path)) && snapshot.parse(path);
    return parsed && !isRecord(parsed.dialect);
  });
  if (target && !paths.includes(target))
    throw new CoppiceError('bad-path', `${target} is not memory, so it is not checked.`, 'See coppice roles.');
  const files = (await admitFiles(snapshot, roles, gate, paths)).map((path) => snapshot.parse(path)!);
  const { mask, count } = await maskerFor(files.flatMap(({ path, text }) => [path, text]));
  const entries = await showEntries(context, snapshot, files, mask);
  const sizes = new Map(entries.map((entry) => [entry, sizeOf(entry)]));

  /** As many as fit: first the entries that the rules paired with the batch, then loaded files, then the rest. */
  function besideOf(judged: readonly ShownEntry[]): ShownEntry[] {
    const own = new Set(judged);
    const judgedFiles = unique(judged.map((entry) => entry.file));
    const partners = new Set(judged.flatMap(({ flags }) => flags.map(({ other }) => other)));
    const near = new Set(paths.filter((path) => judgedFiles.some((other) => roles.areReadTogether(path, other))));
    const rankOf = (entry: ShownEntry) => (partners.has(entry.id) ? 0 : roles.of(entry.file).role === 'loaded' ? 1 : 2);
    const others = entries.filter((entry) => !own.has(entry) && near.has(entry.file));
    let room = BESIDE;
    const chosen = new Set(
      [...others].sort((a, b) => rankOf(a) - rankOf(b)).filter((one) => (room -= sizes.get(one)!) >= 0),
    );
    return others.filter((entry) => chosen.has(entry));
  }

  function describeFile(path: string): object {
    const readers = Object.entries(roles.audience(path)).flatMap(([key, name]) => (name ? mask(`${key} ${name}`) : []));
    const read = roles.of(path).role === 'loaded' ? 'at every start' : 'on demand';
    return { file: mask(path), read, ...(readers.length > 0 && { onlyFor: readers.join(', ') }) };
  }

  const wanted = entries.filter((entry) => !target || entry.file === target);
  const batches = inBatches(groupBy(wanted, (entry) => entry.file).values(), (entry) => sizes.get(entry)!, JUDGED).map(
    (judged) => ({ judged, beside: besideOf(judged) }),
  );
  const common = { month: monthOf(context), describeFile, areReadTogether: roles.areReadTogether };
  const asked = new Map(batches.map((batch) => [opinionQuestion({ ...batch, ...common }), batch.judged]));
  return {
    questions: [...asked.keys()],
    sources: unique(batches.flatMap(({ judged, beside }) => [...judged, ...beside].map((entry) => entry.file))),
    masked: count,
    folder: assistantFolder(snapshot.memory),
    async conclude(passed) {
      const judged = new Set([...passed.keys()].flatMap((question) => asked.get(question)!.map(({ id }) => id)));
      const isReplaced = ({ id, kind, other }: Opinion) => judged.has(id) || (isPair(kind) && judged.has(other!));
      const earlier = readOpinions(snapshot.memory).filter(
        (one) => entriesById(snapshot).has(one.id) && !isReplaced(one),
      );
      saveOpinions(snapshot.memory, [...earlier, ...[...passed.values()].flat(2)]);
      return { job: 'opinion', ...(await loadSecondOpinion(context, snapshot, target)) };
    },
  };
};
