import { useState } from 'react';
import type { PruneCandidates } from '#shared/contract/prune';
import { useQuery } from '../client/query';
import { formatNumber, plural } from '../ui/format';

/** The brief now, what of it is flagged, and what it has lost since the screen was opened. */
export function BriefSize({ tokens, flagged }: PruneCandidates['brief']) {
  const [atFirst] = useState(tokens);
  const whole = Math.max(atFirst, tokens);
  if (whole === 0) return null;
  const widthOf = (part: number) => ({ width: `${(100 * part) / whole}%` });
  return (
    <section className="prune-brief" aria-label="The brief">
      <div className="row">
        <span className="eyebrow grow" title="All that agents load at every start, as an estimate">
          The brief
        </span>
        <strong>
          {atFirst !== tokens && <span className="muted">{formatNumber(atFirst)} → </span>}
          {plural(tokens, 'token')}
        </strong>
      </div>
      <div className="prune-brief-bar" aria-hidden>
        <div style={widthOf(Math.max(0, tokens - flagged))} />
        <div data-flagged style={widthOf(flagged)} />
      </div>
      <p className="small muted">
        {flagged > 0
          ? `${formatNumber(flagged)} of them are in flagged entries.`
          : 'None of them is in a flagged entry.'}
      </p>
    </section>
  );
}

/** What the brief comes to once these entries have left it. */
export function BriefAfter({ ids }: { readonly ids: string[] }) {
  const { data } = useQuery('garden.briefPreview', { ids }, { keepPrevious: true });
  if (!data || ids.length === 0) return null;
  if (data.after === data.before) return <span>Read only on demand, so the brief stays as it is</span>;
  return (
    <span className="prune-saving">{`Archive or prune: the brief goes from ${formatNumber(data.before)} to ${plural(data.after, 'token')}`}</span>
  );
}
