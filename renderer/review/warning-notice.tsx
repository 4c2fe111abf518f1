import type { ReactNode } from 'react';
import type { Warning } from '#shared/contract/review';
import { Notice } from '../ui/notice';
import { RevealedText } from '../diff/revealed-text';
import { isGrave, warningTitles } from './wording';

export function WarningNotice({ warning, actions }: { readonly warning: Warning; readonly actions?: ReactNode }) {
  const { kind, message, entry } = warning;
  return (
    <Notice tone={isGrave(kind) ? 'danger' : 'warning'} actions={actions}>
      <strong>{warningTitles[kind]}.</strong> <RevealedText text={message} view="source" />
      {entry && !message.includes(entry.text) && (
        <blockquote className="warning-entry prose">
          <RevealedText text={entry.text} />
        </blockquote>
      )}
    </Notice>
  );
}
