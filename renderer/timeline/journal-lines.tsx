import { useState } from 'react';
import type { ShownLine } from '#shared/contract/journal';
import type { LineKind } from '#shared/journal/crystal';
import { RevealedText } from '../diff/revealed-text';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Markdown } from '../ui/markdown';
import { act, toast } from '../ui/toast';
import './journal-lines.css';
import { StatusBadge } from './status-badge';

const headings: Record<LineKind, string> = {
  focus: 'Focus',
  decision: 'Decisions',
  'dead-end': 'Dead ends',
  finding: 'Findings',
  'open-loop': 'Open loops',
  'next-action': 'Next actions',
  'memory-candidate': 'Memory candidates',
  test: 'Tests',
  evidence: 'Evidence',
};
const promotions: Partial<Record<LineKind, string>> = {
  finding: 'Promote',
  'dead-end': 'Promote',
  'memory-candidate': 'Propose',
};
const PAGE = 20;

export async function mark({ source, line }: ShownLine, state: 'closed' | 'retired' | 'standing'): Promise<void> {
  const done = await act('journal.mark', { source, line, state });
  const undo = { label: 'Undo', run: () => act('journal.mark', { source, line, state: 'standing' }) };
  if (done) toast(done.summary, { action: state === 'standing' ? undefined : undo });
}

async function promote({ source, line }: ShownLine): Promise<void> {
  const done = await act('journal.promote', { source, line });
  if (done && !done.event) toast(done.summary);
}

function Line({ line }: { readonly line: ShownLine }) {
  const { kind, text, state, promotion, reversible } = line;
  const live = state === 'standing' || state === 'risky';
  const retirement = kind === 'open-loop' ? (['Close', 'closed'] as const) : (['Retire', 'retired'] as const);
  return (
    <li className="journal-line" data-live={live || undefined}>
      {state === 'risky' ? (
        <p className="prose markdown-source">
          <RevealedText text={text} view="source" />
        </p>
      ) : (
        <Markdown text={text} />
      )}
      <div className="row">
        <StatusBadge status={state} amendedBy={line.amendedBy} />
        {promotion !== 'none' && <Badge tone="accent">{promotion === 'proposed' ? 'proposed' : 'in the memory'}</Badge>}
        {state === 'standing' && promotion === 'none' && promotions[kind] && (
          <Button size="small" variant="ghost" title="Keep it in the lasting memory" onClick={() => promote(line)}>
            {promotions[kind]}
          </Button>
        )}
        {(live || reversible) && (
          <Button size="small" variant="ghost" onClick={() => mark(line, live ? retirement[1] : 'standing')}>
            {live ? retirement[0] : 'Bring back'}
          </Button>
        )}
      </div>
    </li>
  );
}

function Group({ heading, lines }: { readonly heading: string; readonly lines: readonly ShownLine[] }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <div className="journal-lines">
      <h3 className="eyebrow">{heading}</h3>
      <ul className="plain-list" aria-label={heading}>
        {lines.slice(0, shown).map((line) => (
          <Line key={`${line.source} ${line.line}`} line={line} />
        ))}
      </ul>
      {lines.length > shown && (
        <Button size="small" onClick={() => setShown(shown + PAGE * 2)}>
          Show more ({lines.length - shown})
        </Button>
      )}
    </div>
  );
}

/** Lines of the journal under their headings, each with what a person can do to it. */
export function JournalLines({ lines }: { readonly lines: readonly ShownLine[] }) {
  return Object.entries(headings).map(([kind, heading]) => {
    const own = lines.filter((line) => line.kind === kind);
    return own.length > 0 && <Group key={kind} heading={heading} lines={own} />;
  });
}
