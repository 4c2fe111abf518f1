import type { Place } from '#shared/contract/journal';
import { maskSecretShapes } from '#shared/safety/secret-shapes';
import { targetsOf } from '#shared/journal/crystal';
import { excerpt } from '#shared/journal/excerpt';
import { promptFrom } from '#shared/journal/prompt';
import type { JournalRecord } from '#core/model/records/load';
import type { JournalContext } from '#core/model/records/open';
import { loadLineFormatter } from '#core/actions/journal/shown-lines';
import { factsOf, type Lister } from './listed';

const places: Record<Place, string> = {
  memory: 'In the memory',
  machine: 'On this machine only',
  project: "In the project's folder",
};

async function readRecord(loaded: JournalContext, record: JournalRecord) {
  const { crystal, lifecycle, place } = record;
  const show = await loadLineFormatter(loaded, record.project);
  const sourceOf = (file: string) => loaded.journal.byPath.get(file)?.source ?? file;
  const lines = crystal.lines.map((line) => show(record, line));
  const standing = lines.filter(({ state }) => state === 'standing');
  return {
    facts: factsOf({
      Branch: crystal.branch,
      Commit: crystal.commit,
      Gathers: crystal.trail.length > 0 && `${crystal.trail.length} checkpoint${crystal.trail.length === 1 ? '' : 's'}`,
      Topics: crystal.topics.join(', '),
      Written: crystal.origin === 'hook' && 'By a hook',
      Kept: places[place],
    }),
    record: {
      lines,
      closes: targetsOf(crystal, 'closes'),
      changedFiles: crystal.changedFiles,
      validation: crystal.validation,
      lifecycle: {
        ...lifecycle,
        supersedes: lifecycle.supersedes.map(sourceOf),
        supersededBy: lifecycle.supersededBy.map(sourceOf),
      },
      resumePrompt: promptFrom({ ...record, state: lifecycle.state }, standing),
    },
  };
}

export const listRecords: Lister = (loaded) => {
  const { records } = loaded.journal;
  const gatherers = new Map(
    records.flatMap(({ crystal, source }) => crystal.trail.map((file) => [file, source] as const)),
  );
  return records.map((record) => {
    const { source, at, project, crystal, lifecycle } = record;
    const isCheckpoint = crystal.kind !== 'session';
    // The format's default titles only repeat the project and the date.
    const focus = /^Context (?:Checkpoint|Crystal) - /.test(crystal.title)
      ? crystal.lines.find(({ kind }) => kind === 'focus')
      : undefined;
    return {
      item: {
        id: source,
        kind: isCheckpoint ? 'checkpoint' : 'crystal',
        at,
        title: excerpt(maskSecretShapes((focus?.text ?? crystal.title).slice(0, 400)), 120),
        source,
        status: lifecycle.state,
        project,
        agent: crystal.agent,
        machine: crystal.machine,
        crystal: isCheckpoint ? gatherers.get(crystal.path) : undefined,
      },
      read: () => readRecord(loaded, record),
    };
  });
};
