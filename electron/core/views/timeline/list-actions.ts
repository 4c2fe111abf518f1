import type { LedgerEvent, VerdictEvent } from '#shared/format/event';
import { keepingLast } from '#shared/remembering';
import { eventPath } from '#core/storage/ledger/append';
import { textField } from '#core/model/projects/local-ledger';
import { type JournalContext, filedUnder } from '#core/model/records/open';
import { readReason } from '#core/model/pending/proposals';
import { entryChanges, shownChange } from './changes';
import { commonProject } from './commits';
import { factsOf, type Listed, type Lister } from './listed';

const curation = new Set([
  'verdict',
  'remember',
  'edit',
  'promote',
  'confirm',
  'pin',
  'unpin',
  'schedule',
  'keep',
  'keep-both',
  'archive',
  'move',
  'role',
  'restore',
  'undo',
]);

function statusOf({ verdicts }: VerdictEvent): string {
  const accepted = verdicts.filter((verdict) => verdict.accepted).length;
  return accepted === 0 ? 'rejected' : accepted === verdicts.length ? 'approved' : 'partial';
}

async function readAction({ snapshot }: JournalContext, event: LedgerEvent, verdict: VerdictEvent | undefined) {
  const { changes } = await entryChanges(snapshot, event.files ?? []);
  const judged = verdict?.texts?.map(([before = null, after = null], index) =>
    shownChange(verdict.verdicts[index]?.file ?? '', before, after),
  );
  return {
    facts: factsOf({
      'Proposed because': verdict && readReason(snapshot.memory, verdict),
      Reason: textField(event, 'reason') ?? event.retired?.find(({ why }) => why)?.why,
      'Given in': textField(event, 'via'),
    }),
    changes: changes.length > 0 ? changes : judged?.slice(0, 300),
  };
}

/** Verdicts and curation. Whatever sent an entry to the compost without a verdict is a prune. */
function actionsOf(loaded: JournalContext): Listed[] {
  const { ledger } = loaded.snapshot;
  const slugFor = filedUnder(loaded);
  return ledger.events.flatMap((event): Listed[] => {
    const verdict = event.kind === 'verdict' ? (event as VerdictEvent) : undefined;
    const prunes = !verdict && Boolean(event.retired?.length);
    if (!prunes && !curation.has(event.kind)) return [];
    const source = eventPath(event);
    const files = (verdict?.verdicts ?? (prunes ? event.retired : event.files) ?? []).map(({ file }) => file);
    const item = {
      id: source,
      kind: prunes ? 'prune' : 'review',
      at: new Date(event.at).toISOString(),
      title: event.summary ?? verdict?.item.title ?? event.kind,
      source,
      status: ledger.isUndone(event.id) ? 'undone' : verdict ? statusOf(verdict) : null,
      project: slugFor(textField(verdict?.item, 'project') ?? commonProject(files)),
      agent: textField(verdict?.item, 'agent') ?? null,
      machine: event.machine.name,
    } as const;
    return [{ item, read: () => readAction(loaded, event, verdict) }];
  });
}

/** The journal stands for the projects too: it is a new object whenever they change. */
const lastListed = keepingLast<Listed[]>();

export const listActions: Lister = (loaded) =>
  lastListed(loaded.snapshot.ledger, [loaded.journal], () => actionsOf(loaded));
