import path from 'node:path';
import type { z } from 'zod';
import { unique } from '#shared/collections';
import type { decisionsMethods, Recorded } from '#shared/contract/decisions';
import { CoppiceError } from '#shared/errors';
import type { Done } from '#shared/contract/memory';
import { agree } from '#shared/decisions/agreement';
import { slugOfTitle } from '#shared/decisions/decision';
import { writeDecision } from '#shared/decisions/madr';
import { splitOption } from '#shared/decisions/options';
import { readDecisions } from '#shared/decisions/read';
import { similarity } from '#shared/diff/similarity';
import { textsOf } from '#shared/journal/crystal';
import { dayOf } from '#shared/journal/days';
import { excerpt } from '#shared/journal/excerpt';
import { lineKey } from '#shared/journal/notes';
import { findProject, GENERAL, isPrivate } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { loadJournal } from '#core/model/records/load';
import { projectFor } from '#core/model/records/open';
import { type JournalRoot, journalRootFor, sourceOf } from '#core/model/projects/places';
import { loadMachine } from '#core/base/machine';
import { refuseSecrets } from '#core/storage/memory/refuse-secrets';
import { readSnapshot } from '#core/storage/memory/snapshot';
import { readProjects } from '#core/model/projects/registry';
import type { ResolvedProject } from '#core/model/projects/resolve';
import { loadDecisions, findDecision, type Located } from './decisions';
import { fingerprintsOf } from './fingerprints';
import { idOf } from './found';
import { commitRecord, type Prepared, proposeRecord, storeRecord } from './store-record';

type Request = z.output<(typeof decisionsMethods)['decisions.record']['input']>;

const FOLDER = 'decisions';
const RECENT_CHECKPOINTS = 50;

function replaceable(decision: Located): Located {
  const title = `“${excerpt(decision.title, 60)}”`;
  if (decision.proposal)
    throw new CoppiceError('usage', `${title} still waits for review.`, 'Reject it, or approve it first.');
  const successor = decision.supersededBy.find(({ id, partial }) => id && !partial);
  if (!successor) return decision;
  throw new CoppiceError(
    'outdated',
    `${title} has already been superseded.`,
    `Supersede its successor, ${successor.id}, instead.`,
  );
}

function referenceTo({ path: file, anchor, place: kept, family }: Located): string {
  const isBeside = kept !== 'project' && family !== 'crystal';
  const written = (isBeside ? path.posix.relative(FOLDER, file) : file).replace(/[ #%[\]]/g, encodeURIComponent);
  return anchor ? `${written}#${anchor}` : written;
}

/** The new record's name would tell the remote about a project that is kept off it. */
function refuseLeak(context: Context, project: ResolvedProject, older: readonly Located[]): void {
  const projects = readProjects(context.environment, context.folder());
  const leaked = older.find(
    (each) => each.place !== 'memory' && isPrivate(findProject(projects, each.project ?? '') ?? { mode: 'local' }),
  );
  if (!leaked || isPrivate(project) || leaked.project === project.slug) return;
  const message = `“${excerpt(leaked.title, 60)}” belongs to a project that stays on this machine, and its successor would not.`;
  throw new CoppiceError('usage', message, `Record it under ${leaked.project ?? 'that project'} too.`);
}

function checkpointFor(
  { environment, folder }: Context,
  project: ResolvedProject,
  { checkpoint, title }: Request,
  older: readonly Located[],
) {
  const records = loadJournal(environment, folder()).records.filter(
    (record) => record.place === 'memory' || record.project === project.slug,
  );
  if (checkpoint === undefined) {
    // A checkpoint's file name holds its title, so a synced decision does not name one that stayed here.
    const recent = records
      .filter((record) => record.project === project.slug && (isPrivate(project) || record.place !== 'machine'))
      .slice(0, RECENT_CHECKPOINTS);
    const replaced = new Set(older.flatMap((each) => [each.title, ...each.remarks].map(lineKey)));
    const says = (text: string) => similarity(text, title) >= 0.6 && agree(text, title) && !replaced.has(lineKey(text));
    const saying = recent.filter(({ crystal }) => textsOf(crystal, 'decision').some(says));
    return (saying.find(({ crystal }) => crystal.kind === 'checkpoint') ?? saying[0])?.crystal.path;
  }
  const named = records.find(({ source, crystal }) => source === checkpoint || crystal.path === checkpoint);
  if (named) return named.crystal.path;
  throw new CoppiceError(
    'not-found',
    `There is no checkpoint at ${checkpoint}.`,
    '"coppice timeline --kind checkpoint" lists them.',
  );
}

export async function recordDecision(context: Context, request: Request): Promise<Recorded> {
  const { environment, host } = context;
  const agent = request.agent ?? (host === 'mcp' ? 'agent' : undefined);
  const snapshot = await readSnapshot(context);
  const known = request.supersedes.length + request.amends.length > 0 ? await loadDecisions(context, snapshot) : [];
  const [wholly = [], partly = []] = [request.supersedes, request.amends].map((ids) =>
    unique(ids.map((id) => replaceable(findDecision(known, id)))),
  );
  const older = [...wholly, ...partly];
  const project = projectFor(
    context,
    { project: request.project ?? (older[0] && (older[0].project ?? GENERAL)), cwd: request.cwd },
    !agent ? 'person' : host === 'mcp' ? 'agent' : 'proposer',
  );
  const journalRoot = journalRootFor(environment, context.folder(), project);
  refuseLeak(context, project, older);

  const now = environment.now();
  const isGeneral = project.slug === GENERAL;
  const roots = [
    ...(project.checkout && !isGeneral ? [project.checkout.root] : []),
    ...project.folders,
    context.folder(),
  ];
  const prose = [request.title, request.why, request.context, request.consequences].join('\n');
  const text = writeDecision({
    ...request,
    rejected: request.rejected
      .map((each) => (typeof each === 'string' ? splitOption(each) : each))
      .filter(({ option }) => option.trim()),
    date: dayOf(now),
    recordedAt: now.toISOString(),
    supersedes: wholly.map(referenceTo),
    amends: partly.map(referenceTo),
    project: isGeneral ? undefined : project.slug,
    agent,
    machine: loadMachine(environment).name,
    checkpoint: checkpointFor(context, project, request, older),
    cites: fingerprintsOf(roots, { text: prose, evidence: request.evidence }),
  });
  await refuseSecrets('The decision', text);
  const stem = `${FOLDER}/${dayOf(now)}-${slugOfTitle(request.title)}`;
  const prepared: Prepared = {
    title: request.title,
    text,
    nameBy(isTaken) {
      let name = `${stem}.md`;
      for (let serial = 2; isTaken(name); serial++) name = `${stem}-${serial}.md`;
      return name;
    },
    replaced: wholly.filter((each) => each.place === 'memory' && each.anchor === null).map(({ file }) => file),
  };

  const home: JournalRoot = agent ? { root: context.folder(), place: 'memory' } : journalRoot;
  let stored: Partial<Done> & { path: string; summary: string; proposal?: string };
  if (agent) stored = await proposeRecord(context, prepared, { agent, why: request.why, project });
  else
    stored = await (journalRoot.place === 'memory'
      ? commitRecord(context, prepared)
      : storeRecord(context, journalRoot, prepared));
  const id = idOf(readDecisions(stored.path, text)[0]!, home, stored.path, project.slug);
  const proposal = stored.proposal ?? null;
  return {
    ...stored,
    id: proposal ?? id,
    decision: id,
    proposal,
    path: sourceOf(home, stored.path),
    place: home.place,
  };
}
