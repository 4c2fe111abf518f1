import { inBatches } from '#shared/assistant/batches';
import { maskerFor } from '#shared/assistant/mask';
import { changesOf, type Rewrite, textAfter } from '#shared/assistant/rewrite';
import { tightenQuestion } from '#shared/assistant/tighten';
import { groupBy } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import { countCharacters, shareOf, TIGHT, usesOf } from '#shared/health/budget/budget';
import { estimateTokens } from '#shared/health/budget/tokens';
import { assistantFolder } from '#core/actions/health/opinions';
import { propose } from '#core/actions/review/propose';
import { warningsForItems } from '#core/actions/review/queue';
import type { Context } from '#core/base/context';
import { limitsOf, requireFile } from '#core/model/compare/budgets';
import { isRecord } from '#core/model/compare/checks';
import { marksOf } from '#core/model/compost/marks';
import { pendingProposals } from '#core/model/pending/proposals';
import { readRoles } from '#core/model/roles/read-roles';
import { type LiveFile, readSnapshot, requireWritable, type Snapshot } from '#core/storage/memory/snapshot';
import { admitFiles } from '../privacy';
import { type Job, monthOf } from './job';

/** The answer is nearly as long as the entries, and a model writes far less at a time than it reads. */
const BATCH_TOKENS = 6000;
const USUAL_PERCENT = 30;

/** Enough to make room in the file's budget, in steps of ten so that a small edit leaves the other prompts as they were. */
function percentToCut({ config }: Snapshot, parsed: LiveFile): number {
  const [use] = usesOf(parsed.path, parsed, limitsOf(config, parsed.path, parsed.dialect));
  const needed = use ? Math.ceil(10 * (1 - TIGHT / shareOf(use))) * 10 : 0;
  return Math.min(Math.max(needed, USUAL_PERCENT), 60);
}

async function queue(context: Context, parsed: LiveFile, rewrites: readonly Rewrite[], by: string | undefined) {
  const { path } = parsed;
  const snapshot = await readSnapshot(context);
  if (snapshot.parse(path)?.text !== parsed.text)
    throw new CoppiceError(
      'changed',
      `${path} changed while the assistant worked, so nothing was queued.`,
      'Ask again.',
    );
  const after = textAfter(path, parsed, rewrites);
  const pending = pendingProposals(snapshot);
  const waiting = pending.find(({ source, files }) => source === 'assistant' && files[0]?.after === after);
  if (waiting) return { id: waiting.id, warnings: (await warningsForItems(context, snapshot, [waiting], pending))[0]! };
  const merges = rewrites
    .filter(({ from }) => from.length > 1)
    .map(({ from }) => from.map(({ line }) => line).join(' + '))
    .join(', ');
  return propose(context, {
    changes: rewrites.flatMap((rewrite) => changesOf(path, parsed, rewrite)),
    title: `Tighten ${path}`,
    why: `Your assistant wrote this. Rules found every path, command, number, name and prohibition in it, and none added; they cannot check the meaning.${merges && ` These lines are merged, each into the first: ${merges}.`}`,
    source: 'assistant',
    agent: by,
    // No folder's policy accepts a local proposal, and no other machine sees it, so the person always decides.
    local: true,
  });
}

export const tightenJob: Job<Rewrite> = async (context, snapshot, gate, file) => {
  if (!file) throw new CoppiceError('usage', 'The assistant tightens one file at a time.', 'Name the file.');
  requireWritable(snapshot);
  const parsed = requireFile(snapshot, file);
  const { path } = parsed;
  const roles = await readRoles(context, snapshot);
  if (isRecord(parsed.dialect) || roles.of(path).role === 'record')
    throw new CoppiceError('bad-path', `${path} is a record of what happened, so it is not reworded.`);
  const sources = await admitFiles(snapshot, roles, gate, [path]);
  const entries = sources.length > 0 ? parsed.entries : [];
  const [{ mask, count }, marks] = await Promise.all([maskerFor([path, parsed.text]), marksOf(snapshot)]);
  const pinned = new Set(entries.filter(({ id }) => marks.pinned.has(id)));
  const common = { file: path, parsed, pinned, mask, percent: percentToCut(snapshot, parsed), month: monthOf(context) };
  const sections = groupBy(entries, ({ headings }) => headings.join('\n')).values();
  return {
    questions: inBatches(sections, ({ text }) => estimateTokens(text), BATCH_TOKENS).flatMap(
      (batch) => tightenQuestion({ ...common, entries: batch }) ?? [],
    ),
    sources,
    masked: count,
    folder: assistantFolder(snapshot.memory),
    async conclude(passed, by) {
      const rewrites = [...passed.values()].flat().sort((a, b) => a.from[0]!.first - b.from[0]!.first);
      return {
        job: 'tighten',
        file: path,
        before: countCharacters(parsed.text),
        after: countCharacters(textAfter(path, parsed, rewrites)),
        rewrites: rewrites.map(({ from, into }) => ({ from: from.map(({ text }) => text), into })),
        ...(rewrites.length > 0 ? await queue(context, parsed, rewrites, by) : { id: null, warnings: [] }),
      };
    },
  };
};
