import type { Progress as Work } from '#shared/contract/events';
import { LoaderCircle } from 'lucide-react';
import type { Tone } from './badge';
import { Button } from './button';
import { formatNumber } from './format';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** By default it turns to a warning at three quarters and to danger at nine tenths. */
  readonly tone?: Tone;
  readonly role?: 'meter' | 'progressbar';
}

export function Meter({ label, value, max, tone, role = 'meter' }: MeterProps) {
  const share = max > 0 ? value / max : 0;
  const natural = share >= 0.9 ? 'danger' : share >= 0.75 ? 'warning' : 'accent';
  return (
    <div
      className="meter"
      role={role}
      data-tone={tone ?? natural}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={Math.min(value, max)}
      aria-valuetext={`${Math.round(share * 100)}%`}
    >
      <div style={{ width: `${Math.min(share, 1) * 100}%` }} />
    </div>
  );
}

interface ProgressProps {
  readonly progress?: Work;
  /** What to say until the work reports for itself. */
  readonly label?: string;
  readonly onCancel?: () => void;
}

export function Progress({ progress, label = 'Working', onCancel }: ProgressProps) {
  const { label: text = label, done = 0, total } = progress ?? {};
  return (
    <div className="progress">
      <div className="row muted">
        <LoaderCircle className="spinner" />
        <span className="grow truncate">{text}</span>
        {total ? <span className="small">{`${formatNumber(done)} of ${formatNumber(total)}`}</span> : null}
        {onCancel && (
          <Button size="small" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
      {total ? <Meter role="progressbar" label={text} value={done} max={total} tone="accent" /> : null}
    </div>
  );
}
