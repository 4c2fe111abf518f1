import path from 'node:path';
import { unique } from '#shared/collections';
import { CoppiceError } from '#shared/errors';
import type { Proposed } from '#shared/contract/review';
import type { Change } from '#shared/diff/change';
import { PROPOSALS } from '#shared/format/paths';
import type { Proposal } from '#shared/format/proposal';
import { findSecrets } from '#shared/safety/secrets';
import { findProject, isPrivate, projectOfFile } from '#shared/journal/project';
import { toLineFeeds } from '#shared/markdown/lines';
import type { Context } from '#core/base/context';
import { createExclusively } from '#core/base/disk';
import { locateFile } from '#core/storage/git/working-files';
import { uniqueName } from '#core/storage/ledger/append';
import { loadMachine } from '#core/base/machine';
import { beginReview } from '#core/storage/memory/begin';
import { textIn } from '#core/storage/memory/draft';
import { refuseIgnored } from '#core/storage/memory/ignore-rules';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { readSnapshot, requireContent, requireWritable, type Snapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import { readContent } from '#core/model/pending/commit-steps';
import { localProposals, pendingProposals, proposalItem, resolveTarget } from '#core/model/pending/proposals';
import { isFiltered } from '#core/storage/git/filters';
import { warningsForItems } from './queue';

export interface NewProposal extends Pick<Proposal, 'why' | 'title' | 'agent' | 'project' | 'source'> {
  readonly changes: readonly Change[];
  readonly rewrites?: readonly string[];
  /** Keeps it on this machine, outside the repository, until it is approved. */
  readonly local?: boolean;
}

/** A proposal quotes the text that it changes. If that is a secret, or was never committed, it must not be synced. */
async function quotesPrivateText(snapshot: Snapshot, changes: readonly Change[]): Promise<boolean> {
  const { files, committed } = snapshot;
  for (const { file, kind, before, place } of changes) {
    if (files.get(file)?.id === committed.get(file)?.id) continue;
    if (kind === 'layout' && before === null) return true;
    const known = toLineFeeds(textIn(await readContent(snapshot, file, committed.get(file) ?? null)) ?? '');
    const headings = (place?.opensHeading ? place.headings.slice(0, -1) : place?.headings) ?? [];
    if ([before ?? '', ...headings].some((text) => !known.includes(toLineFeeds(text)))) return true;
  }
  const quoted = changes.map(({ kind, before, source }) => (kind === 'layout' ? source : before)).filter(Boolean);
  return quoted.length > 0 && (await findSecrets(quoted.join('\n'))).length > 0;
}

function isAboutPrivateProject({ memory }: Snapshot, changes: readonly Change[]): boolean {
  const projects = readProjects(memory.environment, memory.folder).filter(isPrivate);
  return changes.some(({ file }) => findProject(projects, projectOfFile(file) ?? ''));
}

/** Queues a proposal. It is one new file, so it needs no lock and no commit. */
export async function propose(context: Context, { local = false, ...fields }: NewProposal): Promise<Proposed> {
  const { environment } = context;
  const snapshot = await readSnapshot(context);
  const { memory } = snapshot;
  requireContent(snapshot);
  requireWritable(snapshot);
  if (!fields.changes.length)
    throw new CoppiceError('no-change', 'That would change nothing, so no proposal was made.');
  for (const file of unique(fields.changes.map((change) => change.file)))
    refuseIgnored(snapshot, resolveTarget(memory, file));
  await refuseSecrets(
    'The proposal',
    fields.why,
    fields.title,
    fields.agent,
    fields.project,
    ...fields.changes.map(({ after }) => after),
  );
  const isLocal =
    local ||
    (await isFiltered(snapshot, ...fields.changes.map(({ file }) => resolveTarget(memory, file)))) ||
    isAboutPrivateProject(snapshot, fields.changes) ||
    (await quotesPrivateText(snapshot, fields.changes));

  const at = environment.now();
  const name = `${uniqueName(at)}.json`;
  const text = `${JSON.stringify({ at: at.toISOString(), machine: loadMachine(environment), ...fields }, null, 2)}\n`;
  const item = proposalItem(
    snapshot,
    name,
    isLocal,
    () => text,
    () => at,
  );
  if (item.broken) throw new CoppiceError('usage', item.broken);
  const [warnings = []] = await warningsForItems(context, snapshot, [item], pendingProposals(snapshot));

  await beginReview(context, snapshot);
  createExclusively(
    item.local ? path.join(localProposals(memory), name) : locateFile(memory.folder, `${PROPOSALS}/${name}`),
    text,
  );
  if (Object.keys(snapshot.config.policies).length > 0)
    await (await import('./policies')).applyPolicies(context, snapshot);
  return { id: item.id, warnings };
}
