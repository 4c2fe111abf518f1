import type { journalMethods } from '#shared/contract/journal';
import { maskSecrets } from '#shared/safety/secrets';
import { isRecorded } from '#shared/journal/project';
import { handoffText } from '#core/model/records/handoff';
import { unpackHandoffs } from '#core/model/records/travelling-handoffs';
import type { Handlers } from '#core/base/context';
import { syncSoon } from '#core/actions/sync/automatic';
import { gatherMaterial } from '#core/actions/journal/material';
import { loadJournalContext, projectFor } from '#core/model/records/open';
import { resumeText } from '#core/actions/journal/prepared-resume';
import { recordCheckpoint, recordCrystal } from '#core/actions/journal/record';
import { keepOutput } from '#core/actions/journal/run-output';
import { endDeadRuns, endRun, startRun } from '#core/actions/journal/runs';
import { standingLines } from '#core/actions/journal/shown-lines';
import { shellWord } from '#core/actions/agents/command-line';
import { mark, promote } from '#core/actions/journal/line-actions';
import { differenceSince } from '#core/views/timeline/changes';
import { loadItem, loadTimeline } from '#core/views/timeline/timeline';

export const handlers: Handlers<typeof journalMethods> = {
  'journal.checkpoint': recordCheckpoint,
  'journal.crystal': recordCrystal,
  async 'journal.resume'(context, where) {
    const loaded = await loadJournalContext(context);
    const project = projectFor(context, where, 'reader');
    if (!isRecorded(project)) return { project: project.slug, text: `The project ${project.name} is ignored.` };
    // Where no agent is set up, nothing has done this since the last pull.
    unpackHandoffs(loaded.snapshot.memory, loaded.projects);
    const handoff = handoffText(context.environment, context.folder(), project.slug);
    const text = resumeText(context.environment, project, await gatherMaterial(loaded, project), handoff);
    return { project: project.slug, text: text || `Nothing has been recorded for ${project.name} yet.` };
  },
  'journal.standing': async (context, { project }) => standingLines(await loadJournalContext(context), project),
  async 'journal.validate'(context) {
    const { records, problems } = (await loadJournalContext(context)).journal;
    const findings = [
      ...records.map(({ source, crystal }) => ({ source, ...crystal.validation })),
      ...problems.map(({ source, message }) => ({
        source,
        errors: [],
        warnings: [{ section: 'annotation', message }],
      })),
    ];
    return {
      checked: records.length,
      findings: findings.filter(({ errors, warnings }) => errors.length + warnings.length > 0),
    };
  },
  'journal.mark': mark,
  'journal.promote': promote,
  'journal.timeline': async (context, filter) => loadTimeline(await loadJournalContext(context), filter),
  'journal.item': async (context, { id }) => loadItem(await loadJournalContext(context), id),
  'journal.difference': async (context, { at }) => differenceSince(await loadJournalContext(context), at),
  async 'journal.startRun'(context, { command: words, title, agent, pid, ...where }) {
    const { environment } = context;
    const command = await maskSecrets(words.map(shellWord).join(' '));
    const project = projectFor(context, where, 'person');
    const id = startRun(environment, context.folder(), project, {
      title: await maskSecrets(title?.trim() || command),
      command,
      agent,
      pid,
    });
    endDeadRuns(environment, context.folder());
    return { id };
  },
  async 'journal.keepOutput'({ environment, folder }, { id, ...output }) {
    await keepOutput(environment, folder(), id, output);
    return null;
  },
  'journal.endRun'(context, { id, ...end }) {
    endRun(context.environment, context.folder(), id, end);
    syncSoon(context);
    return null;
  },
};
