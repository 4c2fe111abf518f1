import type { ReactNode } from 'react';
import type { Failure } from '#shared/errors';
import type { Tone } from './badge';

interface NoticeProps {
  readonly tone?: Tone;
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A tinted box for a warning, a flag or a failure that belongs to one place on the screen. */
export function Notice({ tone = 'warning', title, actions, children }: NoticeProps) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <div>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

/** Shows nothing while there is no failure. */
export function FailureNotice({
  failure,
  actions,
}: {
  readonly failure?: Failure | null;
  readonly actions?: ReactNode;
}) {
  if (!failure) return null;
  return (
    <Notice tone="danger" title={failure.message} actions={actions}>
      {failure.hint}
    </Notice>
  );
}
