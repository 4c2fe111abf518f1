import { History, ListChecks, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { PastVerdict } from '#shared/contract/review';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { useQuery } from '../client/query';
import { navigate, setParams, useRoute } from '../client/router';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { formatDate, formatDateTime, nameAgent, plural } from '../ui/format';
import { ScreenBody } from '../ui/screen';
import { useShortcuts } from '../ui/shortcuts';
import { Empty, Loaded } from '../ui/states';
import { undo } from '../ui/toast';

import { ChangePlace, ChangeSummary } from '../diff/change-body';
import { PickList } from '../ui/pick-list';
import { RevealedText } from '../diff/revealed-text';
import { ReviewPanes } from './review-panes';
import { describeFiles } from './wording';

const PAGE = 200;

const PLACES: Record<string, string> = {
  app: 'in the app',
  terminal: 'in a terminal',
  script: 'by a script, with --yes',
  policy: 'by the folder’s policy',
};

function outcomeOf({ changes, undone }: PastVerdict): string {
  const accepted = changes.filter((change) => change.accepted).length;
  if (undone) return 'Undone';
  if (accepted === 0) return 'Rejected';
  return accepted === changes.length ? 'Approved' : `Approved ${accepted} of ${changes.length}`;
}

function PastChange({ change }: { readonly change: PastVerdict['changes'][number] }) {
  const verdict = (
    <Badge tone={change.accepted ? 'accent' : 'danger'}>{change.accepted ? 'Accepted' : 'Rejected'}</Badge>
  );
  if (change.before !== null || change.after !== null) {
    return (
      <ChangeSummary change={{ ...change, kind: isMarkdown(change.file) ? undefined : 'file' }}>
        {change.why && <span className="small muted truncate">“{change.why}”</span>}
        {verdict}
      </ChangeSummary>
    );
  }
  return (
    <div className="change change-note row">
      <ChangePlace file={change.file} />
      <span className="grow small muted">has no text on this machine</span>
      {verdict}
    </div>
  );
}

function PastDetail({ verdict }: { readonly verdict: PastVerdict }) {
  const [limit, setLimit] = useState(PAGE);
  const { title, event, undone, reason, changes } = verdict;
  useShortcuts('Review', [{ label: 'Undo this verdict', keys: 'z', enabled: !undone, run: () => undo(event) }]);
  return (
    <article className="screen item" aria-label={title}>
      <header className="screen-header">
        <div>
          <h2 className="item-title">
            <RevealedText text={title} view="source" />
          </h2>
        </div>
        <Button icon={Undo2} keys="z" disabled={undone} onClick={() => undo(event)}>
          {undone ? 'Undone' : 'Undo this verdict'}
        </Button>
        <p className="item-subtitle small muted">
          {outcomeOf({ ...verdict, undone: false })} {PLACES[verdict.via] ?? verdict.via} on {verdict.machine} ·{' '}
          {formatDateTime(verdict.at)} · {verdict.kind}
          {verdict.agent && ` from ${nameAgent(verdict.agent)}`}
        </p>
      </header>
      <ScreenBody className="stack item-body">
        {reason && (
          <div className="card item-why">
            <h3 className="eyebrow">Reason</h3>
            <p>
              <RevealedText text={reason} />
            </p>
          </div>
        )}
        {changes.slice(0, limit).map((change, index) => (
          <PastChange key={index} change={change} />
        ))}
        {changes.length > limit && (
          <Button onClick={() => setLimit(Infinity)}>Show {plural(changes.length - limit, 'more change')}</Button>
        )}
      </ScreenBody>
    </article>
  );
}

function NoVerdicts({ tab }: { readonly tab: 'past' | 'digest' }) {
  if (tab === 'past') {
    return (
      <Empty icon={History} title="No verdicts yet">
        What you approve or reject is listed here, on every machine, and can be undone.
      </Empty>
    );
  }
  return (
    <Empty
      icon={ListChecks}
      title="The digest is empty"
      actions={<Button onClick={() => navigate('settings')}>Choose folders</Button>}
    >
      In a folder set to “accept and list”, changes with no warning skip the queue. They are listed here, and can be
      undone.
    </Empty>
  );
}

/** Past verdicts, or only those that a folder's policy gave. */
export function Past({ tab }: { readonly tab: 'past' | 'digest' }) {
  const [limit, setLimit] = useState(PAGE);
  const query = useQuery(
    'review.verdicts',
    { limit, only: tab === 'digest' ? 'digest' : undefined },
    { keepPrevious: true },
  );
  // One event can settle several items.
  const rows = (query.data ?? []).map((verdict, index, all) => ({
    verdict,
    key: `${verdict.event}~${index - all.findIndex(({ event }) => event === verdict.event)}`,
  }));
  const wanted = useRoute((route) => route.params.event ?? '');
  const index = Math.max(
    0,
    rows.findIndex(({ key }) => key.startsWith(wanted)),
  );
  const open = rows[index];
  const step = (by: number) => setParams({ event: (rows[index + by] ?? open)?.key });
  useShortcuts('Review', [
    { label: 'Next verdict', keys: 'j', palette: false, run: () => step(1) },
    { label: 'Previous verdict', keys: 'k', palette: false, run: () => step(-1) },
  ]);

  const list = open && (
    <>
      <PickList
        label={tab === 'past' ? 'Past verdicts' : 'Digest'}
        items={rows}
        keyOf={({ key }) => key}
        groupOf={({ verdict }) => formatDate(verdict.at)}
        picked={open.key}
        onPick={(event) => setParams({ event })}
        rowHeight={62}
      >
        {({ verdict }) => (
          <>
            <div className="pick-title">{verdict.title}</div>
            <div className="small muted truncate">
              {outcomeOf(verdict)}
              {verdict.changes.length > 0 &&
                ` · ${describeFiles([...new Set(verdict.changes.map(({ file }) => file))])}`}
            </div>
          </>
        )}
      </PickList>
      {rows.length >= limit && (
        <div className="batch-bar row">
          <Button size="small" variant="ghost" onClick={() => setLimit(limit + PAGE)}>
            Load older verdicts
          </Button>
        </div>
      )}
    </>
  );
  return (
    <ReviewPanes tab={tab} list={list}>
      <Loaded query={query}>
        {() => (open ? <PastDetail key={open.key} verdict={open.verdict} /> : <NoVerdicts tab={tab} />)}
      </Loaded>
    </ReviewPanes>
  );
}
