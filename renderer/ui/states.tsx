import { CircleAlert, LoaderCircle, type LucideIcon, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Failure } from '#shared/errors';
import type { Query } from '../client/query';
import type { Tone } from './badge';
import { Button } from './button';
import { Progress } from './meter';
import { FailureNotice } from './notice';

interface EmptyProps {
  readonly icon?: LucideIcon;
  readonly tone?: Tone;
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function Empty({ icon: Icon = Sprout, tone = 'accent', title, actions, children }: EmptyProps) {
  return (
    <div className="state" role={tone === 'danger' ? 'alert' : undefined}>
      <div className="state-icon" data-tone={tone}>
        <Icon />
      </div>
      <h2>{title}</h2>
      {children && <div className="state-detail">{children}</div>}
      {actions && <div className="row wrap">{actions}</div>}
    </div>
  );
}

interface LoadingProps {
  readonly label?: string;
  readonly query?: Pick<Query<unknown>, 'progress' | 'cancel'>;
}

export function Loading({ label = 'Loading', query }: LoadingProps) {
  return (
    <div className="state" role="status" data-loading>
      {query?.progress ? (
        <Progress progress={query.progress} onCancel={query.cancel} />
      ) : (
        <p className="row">
          <LoaderCircle className="spinner" />
          {label}…
        </p>
      )}
    </div>
  );
}

export function ErrorState({ failure, onRetry }: { readonly failure: Failure; readonly onRetry?: () => unknown }) {
  const retry = onRetry && <Button onClick={() => onRetry()}>Try again</Button>;
  if (failure.code === 'cancelled') return <Empty tone="neutral" title="Cancelled" actions={retry} />;
  return (
    <Empty icon={CircleAlert} tone="danger" title="This could not be loaded" actions={retry}>
      <p>{failure.message}</p>
      {failure.hint && <p>{failure.hint}</p>}
    </Empty>
  );
}

interface LoadedProps<Value> {
  readonly query: Query<Value>;
  readonly label?: string;
  readonly children: (data: Value) => ReactNode;
}

/** Shows a query's loading and error states. Where a reload fails, the old answer stays, under the reason. */
export function Loaded<Value>({ query, label, children }: LoadedProps<Value>) {
  if (query.data === undefined) {
    if (query.error && !query.loading) return <ErrorState failure={query.error} onRetry={query.reload} />;
    return <Loading label={label} query={query} />;
  }
  return (
    <>
      <FailureNotice
        failure={query.error}
        actions={
          <Button size="small" onClick={query.reload}>
            Try again
          </Button>
        }
      />
      {children(query.data)}
    </>
  );
}
