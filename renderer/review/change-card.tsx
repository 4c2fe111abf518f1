import { Check, X } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import type { ChangeVerdict, ShownChange, Warning } from '#shared/contract/review';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { EntryEditor } from '../editor/entry-editor';
import { ScopePicker } from '../scopes/scope-picker';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { TextField } from '../ui/fields';
import { ChangeBody, ChangePlace } from '../diff/change-body';
import type { Triage } from './use-triage';
import { canEdit, contradictedBy } from '#shared/hosts/verdict-plan';
import { WarningNotice } from './warning-notice';
import { signedTokens, tagsOf } from './wording';

interface ChangeCardProps {
  readonly change: ShownChange;
  readonly warnings: readonly Warning[];
  readonly triage: Triage;
}

function VerdictButtons({ change, verdict, triage }: Omit<ChangeCardProps, 'warnings'> & { verdict?: ChangeVerdict }) {
  const accepted = verdict?.accept === true;
  const rejected = verdict?.accept === false;
  return (
    <>
      <VerdictButton
        size="small"
        keys="a"
        icon={accepted ? Check : undefined}
        variant={accepted ? 'primary' : 'default'}
        aria-pressed={accepted}
        onClick={() => triage.accept(change)}
      >
        {accepted ? 'Accepted' : 'Accept'}
      </VerdictButton>
      {canEdit(change) && (
        <Button size="small" keys="e" onClick={() => triage.edit(change)}>
          Edit
        </Button>
      )}
      <VerdictButton
        size="small"
        keys="r"
        icon={rejected ? X : undefined}
        className={rejected ? 'change-rejected' : ''}
        aria-pressed={rejected}
        onClick={() => triage.reject(change)}
      >
        {rejected ? 'Rejected' : 'Reject'}
      </VerdictButton>
    </>
  );
}

/** What is typed is accepted at once, so that no way out of the editor but Cancel leaves it behind. */
function ChangeEditor({ change, triage }: Omit<ChangeCardProps, 'warnings'>) {
  const [earlier] = useState(triage.marks);
  return (
    <div className="change-editor">
      <EntryEditor
        text={earlier[change.n]?.text ?? change.after ?? ''}
        label={`Wording of change ${change.n}`}
        syntax={isMarkdown(change.file) ? 'markdown' : 'plain'}
        saveLabel="Accept this wording"
        onChange={(text) => triage.reword(change, text)}
        onSave={(text) => triage.accept(change, { text: text === change.after ? undefined : text })}
        onCancel={() => {
          triage.revert(earlier);
          triage.focus(change);
        }}
      />
    </div>
  );
}

export function ChangeCard({ change, warnings, triage }: ChangeCardProps) {
  const card = useRef<HTMLElement>(null);
  const { cursor } = triage;
  const verdict = triage.marks[change.n];
  const doing = cursor.n === change.n ? cursor.doing : undefined;
  useLayoutEffect(() => {
    if (cursor.n !== change.n || cursor.doing === 'arriving') return;
    if (cursor.doing === 'explaining') card.current!.querySelector('input')?.focus();
    if (cursor.doing === 'deciding') card.current!.focus({ preventScroll: true });
    card.current!.scrollIntoView({ block: 'nearest' });
  }, [cursor, change.n]);

  const contradicted = contradictedBy({ warnings }, change);
  const chosen = verdict?.accept ? [verdict.supersedes ?? []].flat() : [];
  const offered = chosen.length > 0 || contradicted.length === 1 ? 'it' : `all ${contradicted.length}`;
  const edited = verdict?.accept ? verdict.text : undefined;
  return (
    <section
      ref={card}
      className="change"
      aria-label={`Change ${change.n}`}
      aria-current={doing !== undefined}
      data-verdict={verdict && (verdict.accept ? 'accepted' : 'rejected')}
      tabIndex={-1}
      onFocus={() => doing === undefined && triage.point(change)}
    >
      <div className="change-header row">
        <div className="row grow wrap">
          <ChangePlace file={change.file} headings={change.headings} />
          {tagsOf(change).map((tag) => (
            <Badge key={tag}>{tag}</Badge>
          ))}
          {edited !== undefined && <Badge tone="info">your wording</Badge>}
        </div>
        {change.tokens !== 0 && <span className="change-tokens small muted">{signedTokens(change.tokens)}</span>}
        {triage.canRescope(change) && (
          <ScopePicker
            className="change-scope"
            label={`Scope of change ${change.n}`}
            hideLabel
            none="As proposed"
            value={verdict?.to ?? ''}
            onChange={(to) => triage.rescope(change, to)}
          />
        )}
        <VerdictButtons change={change} verdict={verdict} triage={triage} />
      </div>
      <ChangeBody change={{ ...change, after: edited ?? change.after }}>
        {doing === 'editing' && <ChangeEditor change={change} triage={triage} />}
      </ChangeBody>
      {(warnings.length > 0 || verdict?.accept === false) && (
        <div className="change-footer">
          {warnings.map((warning, index) => {
            const old = warning.kind === 'contradiction' && change.after !== null ? warning.entry?.id : undefined;
            const isChosen = old !== undefined && chosen.includes(old);
            // The first button takes them all. After that, each entry can be spared on its own.
            const toggled = isChosen ? chosen.filter((id) => id !== old) : [...chosen, old ?? ''];
            const supersede = old && (chosen.length > 0 || old === contradicted[0]) && (
              <Button
                size="small"
                keys="u"
                icon={isChosen ? Check : undefined}
                aria-pressed={isChosen}
                onClick={() => triage.accept(change, { supersedes: chosen.length > 0 ? toggled : contradicted })}
              >
                {isChosen ? 'Supersedes it' : `Accept and supersede ${offered}`}
              </Button>
            );
            return <WarningNotice key={index} warning={warning} actions={supersede} />;
          })}
          {verdict?.accept === false && (
            <TextField
              label={`Why change ${change.n} is rejected`}
              hideLabel
              placeholder="Why not? Optional; an agent that proposes it again is told."
              value={verdict.why ?? ''}
              onChange={(why) => triage.explain(change, why)}
              onKeyDown={(event) => {
                if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
                event.preventDefault();
                triage.advance(change);
              }}
            />
          )}
        </div>
      )}
    </section>
  );
}
