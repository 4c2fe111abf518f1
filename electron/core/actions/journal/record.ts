import { DAY_MS } from '#shared/calendar';
import type { Recorded, RecordInput } from '#shared/contract/journal';
import { maskSecrets } from '#shared/safety/secrets';
import { cleanText } from '#shared/journal/escaping';
import { lineKey, loopNamed } from '#shared/journal/notes';
import type { Context } from '#core/base/context';
import { log } from '#core/base/log';
import type { ResolvedProject } from '#core/model/projects/resolve';
import { syncSoon } from '#core/actions/sync/automatic';
import { promotionsOf, proposeLine } from './candidates';
import { belongsTo, decisionsAt, isRecord, timeOf } from './decisions';
import { gatherCheckpoints, notesOf, recordsOf } from '#core/model/records/gather';
import { loadJournal } from '#core/model/records/load';
import { type JournalContext, loadJournalContext, projectFor } from '#core/model/records/open';
import { prepareJournal } from './prepare';
import { loadLineStates } from './line-states';
import { type RecordDraft, writeRecord } from '#core/model/records/write-record';

function projectOf(context: Context, input: RecordInput): ResolvedProject {
  return projectFor(context, input, context.host === 'mcp' || input.agent ? 'agent' : 'person');
}

function draftOf({ environment, folder }: Context, project: ResolvedProject, input: RecordInput) {
  const { title, agent, session, into, close } = input;
  const journal = close.length > 0 ? loadJournal(environment, folder()) : null;
  const notes = journal ? notesOf(journal, recordsOf(journal, project.slug)) : [];
  const lines = {
    decision: input.decisions,
    finding: input.findings,
    'dead-end': input.deadEnds,
    'open-loop': input.openLoops,
    test: input.tests,
    'next-action': input.nextActions,
    evidence: input.evidence,
    'memory-candidate': input.memoryCandidates,
  };
  const closes = close.map((words) => loopNamed(notes, words)?.text ?? words);
  return {
    draft: { title, agent, session, into, lines, closes },
    unmatched: close.filter((words) => !loopNamed(notes, words)),
  };
}

/** The record is safe by now, so a failure here is only logged: the next crystal, or a click in the app, tries again. */
async function proposeCandidates(
  context: Context,
  project: ResolvedProject,
  source: string,
  { lines, agent }: RecordDraft,
) {
  const ids: string[] = [];
  for (const text of lines?.['memory-candidate']?.map(cleanText).filter(Boolean) ?? []) {
    try {
      const loaded = await loadJournalContext(context);
      const line = { kind: 'memory-candidate', text: await maskSecrets(text) } as const;
      if (promotionsOf(loaded, project)(line) === 'none')
        ids.push(await proposeLine(loaded, project, source, line, agent));
    } catch (error) {
      log(context.environment, 'memory candidate', error);
    }
  }
  return ids;
}

async function save(context: Context, project: ResolvedProject, draft: Parameters<typeof writeRecord>[3]) {
  const written = await writeRecord(context.environment, context.folder(), project, draft);
  const proposals = await proposeCandidates(context, project, written.path, draft);
  if (written.place === 'memory') syncSoon(context);
  return { ...written, proposals };
}

export async function recordCheckpoint(
  context: Context,
  input: RecordInput & { readonly body: string },
): Promise<Recorded> {
  const project = projectOf(context, input);
  const { draft, unmatched } = draftOf(context, project, input);
  return { ...(await save(context, project, { ...draft, kind: 'checkpoint', focus: input.body })), unmatched };
}

/** Adds the decisions that were recorded for the project since its last crystal, and still hold. */
async function withDecisions(
  loaded: JournalContext,
  project: ResolvedProject,
  draft: RecordDraft,
): Promise<RecordDraft> {
  const crystals = recordsOf(loaded.journal, project.slug).filter(({ crystal }) => crystal.kind === 'session');
  const said = new Set(
    [...(draft.lines?.decision ?? []), ...crystals.flatMap(({ crystal }) => crystal.lines.map(({ text }) => text))].map(
      lineKey,
    ),
  );
  // Most records give only a day, so the day before the last crystal is looked at again.
  const since = crystals[0] ? Date.parse(crystals[0].at) - DAY_MS : -Infinity;
  const restates = (await decisionsAt(loaded, project.slug))
    .filter(belongsTo(project.slug))
    .filter((decision) => isRecord(decision) && decision.status === 'accepted' && !said.has(lineKey(decision.title)))
    .filter((decision) => Date.parse(timeOf(decision) ?? '') >= since)
    .map(({ title }) => title);
  return { ...draft, restates, lines: { ...draft.lines, decision: [...restates, ...(draft.lines?.decision ?? [])] } };
}

export async function recordCrystal(context: Context, input: RecordInput): Promise<Recorded> {
  const loaded = await loadJournalContext(context);
  const project = projectOf(context, input);
  const { draft, unmatched } = draftOf(context, project, input);
  const stateOf = await loadLineStates(loaded, project.slug);
  const gathered = gatherCheckpoints(
    context.environment,
    context.folder(),
    project,
    { ...draft, focus: input.body },
    (note) => stateOf(note) === 'standing',
  );
  const saved = await save(context, project, { ...(await withDecisions(loaded, project, gathered)), kind: 'session' });
  await prepareJournal(context);
  return { ...saved, unmatched };
}
