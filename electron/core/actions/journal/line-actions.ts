import { CoppiceError } from '#shared/errors';
import { addition } from '#shared/diff/entry-changes';
import { noteKey } from '#shared/journal/notes';
import { parseFile } from '#shared/markdown/parse';
import { isPrivate, stricterMode } from '#shared/journal/project';
import type { Context } from '#core/base/context';
import { writeMemory } from '#core/storage/memory/write';
import { promotionsOf, proposeLine } from './candidates';
import { notesOf, recordsOf } from '#core/model/records/gather';
import { type Mark, markLine } from '#core/model/records/marks';
import { loadJournalContext, requireProject } from '#core/model/records/open';
import { prepareJournal } from './prepare';
import { isSafe } from './prepared-resume';
import { lastingText, runbookFiles } from './runbook';

interface Address {
  readonly source: string;
  readonly line: number;
}

const summaries: Record<Mark, string> = {
  closed: 'Closed the loop',
  retired: 'Retired the line',
  standing: 'Brought the line back',
};

async function find(context: Context, address: Address) {
  const loaded = await loadJournalContext(context);
  const record = loaded.journal.records.find(({ source }) => source === address.source);
  const line = record?.crystal.lines.find((own) => own.line === address.line);
  if (!record || !line)
    throw new CoppiceError('not-found', `The journal has nothing at line ${address.line} of ${address.source}.`);
  return { loaded, record, line, project: requireProject(loaded, record.project) };
}

export async function mark(context: Context, { state, ...address }: Address & { readonly state: Mark }) {
  const { loaded, record, line, project } = await find(context, address);
  const latest = notesOf(loaded.journal, recordsOf(loaded.journal, project.slug)).find(
    (note) => noteKey(note) === noteKey(line),
  );
  await markLine(loaded, project, latest ?? { ...line, at: record.at }, state);
  await prepareJournal(context);
  return { summary: summaries[state] };
}

export async function promote(context: Context, address: Address) {
  const { loaded, record, line, project: filed } = await find(context, address);
  // A synced project can have records that stayed here, such as those of an agent whose project could not be told.
  const project = record.place === 'machine' ? { ...filed, mode: stricterMode(filed.mode, 'local') } : filed;
  if (line.kind !== 'finding' && line.kind !== 'dead-end' && line.kind !== 'memory-candidate') {
    throw new CoppiceError('usage', 'Only a finding, a dead end or a memory candidate can be promoted.');
  }
  if (promotionsOf(loaded, project)(line) !== 'none')
    throw new CoppiceError('no-change', 'This line has been promoted or proposed already.');
  // One click must neither publish a private project nor make risky text live, so those go by way of review.
  if (line.kind === 'memory-candidate' || isPrivate(project) || !isSafe(line.text)) {
    await proposeLine(loaded, project, record.source, line, record.crystal.agent ?? undefined);
    return { summary: 'It is waiting in Review', event: null };
  }
  const file = runbookFiles(loaded.snapshot, project)[0]!;
  const { summary, event } = await writeMemory(context, async (draft) => {
    const { text, under } = lastingText(line);
    if ((await draft.read(file)).working === null) await draft.write(file, `# ${project.name} runbook\n`);
    await draft.apply([addition(file, parseFile(file, (await draft.read(file)).working!), text, under)]);
    const promoted = {
      summary: `Promote a ${line.kind.replace('-', ' ')} to ${file}`,
      agent: record.crystal.agent ?? undefined,
    };
    await draft.record({ kind: 'promote', ...promoted });
    return promoted;
  });
  return { summary, event };
}
