import { Check, X } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { ChangeVerdict, ShownChange, Warning } from '#shared/contract/review';
import { isMarkdown } from '#shared/markdown/file-kinds';
import { EntryEditor } from '../editor/entry-editor';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { TextField } from '../ui/fields';
import { ChangeBody, ChangePlace } from '../diff/change-body';
import type { Triage } from './use-triage';
import { canEdit } from '#shared/hosts/verdict-plan';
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
      <Button
        size="small"
        keys="a"
        icon={accepted ? Check : undefined}
        variant={accepted ? 'primary' : 'default'}
        aria-pressed={accepted}
        onClick={() => triage.accept(change)}
      >
        {accepted ? 'Accepted' : 'Accept'}
      </Button>
      {canEdit(change) && (
        <Button size="small" keys="e" onClick={() => triage.edit(change)}>
          Edit
        </Button>
      )}
      <Button
        size="small"
        keys="r"
        icon={rejected ? X : undefined}
        className={rejected ? 'change-rejected' : ''}
        aria-pressed={rejected}
        onClick={() => triage.reject(change)}
      >
        {rejected ? 'Rejected' : 'Reject'}
      </Button>
    </>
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
        <VerdictButtons change={change} verdict={verdict} triage={triage} />
      </div>
      <ChangeBody change={{ ...change, after: edited ?? change.after }}>
        {doing === 'editing' && (
          <div className="change-editor">
            <EntryEditor
              text={edited ?? change.after ?? ''}
              label={`Wording of change ${change.n}`}
              syntax={isMarkdown(change.file) ? 'markdown' : 'plain'}
              saveLabel="Accept this wording"
              onSave={(text) => triage.accept(change, { text: text === change.after ? undefined : text })}
              onCancel={() => triage.focus(change)}
            />
          </div>
        )}
      </ChangeBody>
      {(warnings.length > 0 || verdict?.accept === false) && (
        <div className="change-footer">
          {warnings.map((warning, index) => {
            const old = warning.kind === 'contradiction' && change.after !== null ? warning.entry?.id : undefined;
            const chosen = old !== undefined && verdict?.supersedes === old;
            const supersede = old && (
              <Button
                size="small"
                keys="u"
                icon={chosen ? Check : undefined}
                aria-pressed={chosen}
                onClick={() => triage.accept(change, { supersedes: chosen ? undefined : old })}
              >
                {chosen ? 'Supersedes it' : 'Accept and supersede it'}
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
