import { Archive, ClipboardCopy, History, X } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { ItemDetail } from '#shared/contract/journal';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { Button, IconButton } from '../ui/button';
import { copyText, fileActions } from '../ui/file-actions';
import { formatDate, formatDateTime, nameAgent } from '../ui/format';
import { Markdown } from '../ui/markdown';
import { Menu } from '../ui/menu';
import { ScrollArea } from '../ui/scroll-area';
import { useShortcuts } from '../ui/shortcuts';
import { Loaded } from '../ui/states';
import { ChangeList } from './change-list';
import { DifferenceDialog } from './difference-dialog';
import { Glyph, kindLabels } from './glyph';
import { mark } from './journal-lines';
import { RecordView } from './record-view';
import { SessionView } from './session-view';
import { StatusBadge } from './status-badge';

function Output({ heading, text }: { readonly heading: string; readonly text: string | undefined }) {
  if (!text) return null;
  return (
    <div>
      <h3 className="eyebrow">{heading}</h3>
      <pre className="timeline-output">{text}</pre>
    </div>
  );
}

function Detail({ detail }: { readonly detail: ItemDetail }) {
  const { item, facts, record, text, output, changes, decision, session, made } = detail;
  const [comparing, setComparing] = useState(false);
  const copyPrompt = () => record && copyText(record.resumePrompt);
  const inMemory = item.kind !== 'commit' && !session && !/^(?:[a-z]:)?[\\/]/i.test(item.source);
  // A focus that only repeats the title is not shown twice.
  const focus = record?.lines.find(
    (line) => line.kind === 'focus' && line.text === item.title && line.state === 'standing',
  );
  const more = [
    ...(inMemory
      ? fileActions(item.source)
      : [{ label: 'Copy source', icon: ClipboardCopy, run: () => copyText(item.source) }]),
    ...(focus ? [{ label: 'Retire the focus', icon: Archive, run: () => mark(focus, 'retired') }] : []),
  ];
  useShortcuts('Timeline', [
    { keys: 'y', label: 'Copy resume prompt', run: copyPrompt, enabled: record !== undefined },
    { keys: 'shift+d', label: 'Compare the memory then and now', run: () => setComparing(true) },
  ]);
  return (
    <>
      <div className="timeline-reader-head">
        <p className="row eyebrow">
          <Glyph kind={item.kind} />
          {[kindLabels[item.kind], item.project].filter(Boolean).join(' · ')}
        </p>
        <h2>{item.title}</h2>
        <p className="row wrap small muted">
          {[(item.allDay ? formatDate : formatDateTime)(item.at), nameAgent(item.agent), item.machine]
            .filter(Boolean)
            .join(' · ')}
          <StatusBadge status={item.status} amendedBy={item.amendedBy} />
        </p>
      </div>
      <div className="row wrap">
        {record && (
          <Button size="small" variant="primary" icon={ClipboardCopy} keys="y" onClick={copyPrompt}>
            Copy resume prompt
          </Button>
        )}
        {decision && (
          <Button size="small" variant="primary" onClick={() => navigate('decisions', { id: decision })}>
            Open decision
          </Button>
        )}
        <Button size="small" icon={History} keys="shift+d" onClick={() => setComparing(true)}>
          Then and now
        </Button>
        <Menu items={more} />
      </div>
      {record && <RecordView record={{ ...record, lines: record.lines.filter((line) => line !== focus) }} />}
      {session && <SessionView session={session} made={made} />}
      {text && <Markdown text={text} />}
      {changes && changes.length > 0 && <ChangeList changes={changes} />}
      <Output heading="End of the output" text={output?.stdout} />
      <Output heading="End of the errors" text={output?.stderr} />
      <dl className="small timeline-facts">
        {[...facts, ['Source', item.source]].map(([label, value]) => (
          <Fragment key={label}>
            <dt className="muted">{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {comparing && <DifferenceDialog at={item.at} onClose={() => setComparing(false)} />}
    </>
  );
}

export function Reader({ id, onClose }: { readonly id: string; readonly onClose: () => void }) {
  const query = useQuery('journal.item', { id }, { keepPrevious: true });
  useShortcuts('Timeline', [{ keys: 'escape', label: 'Close the reader', run: onClose, palette: false }]);
  return (
    <aside className="timeline-reader" aria-label="Reader">
      <IconButton size="small" icon={X} label="Close the reader" onClick={onClose} />
      <ScrollArea key={query.data?.item.id} className="stack">
        <Loaded query={query}>{(detail) => <Detail detail={detail} />}</Loaded>
      </ScrollArea>
    </aside>
  );
}
