import { ArrowRight, ShieldCheck } from 'lucide-react';
import { groupBy } from '#shared/collections';
import type { Consolidation, ConsolidationStep } from '#shared/contract/health';
import { RevealedText } from '../review/revealed-text';
import { formatNumber, plural } from '../ui/format';
import { Meter } from '../ui/meter';
import { percent } from './budget-meter';

/** The proposal shows every change; this is only its preview. */
const MOST_STEPS = 40;
const MOST_FILES = 25;

const TITLES: Readonly<Record<ConsolidationStep['action'], string>> = {
  duplicate: 'Duplicates dropped',
  expired: 'Expired and dropped',
  folded: 'Log lines folded',
  moved: 'Moved to',
};

function Steps({ title, steps }: { readonly title: string; readonly steps: readonly ConsolidationStep[] }) {
  return (
    <div>
      <h4 className="small muted health-steps-title">{`${title} · ${steps.length}`}</h4>
      <ul className="plain-list health-steps">
        {steps.slice(0, MOST_STEPS).map(({ text, why }, index) => (
          <li key={index}>
            <p className="prose health-clamp">
              <RevealedText text={text.slice(0, 600)} />
            </p>
            {why && <p className="small muted">{why}</p>}
          </li>
        ))}
        {steps.length > MOST_STEPS && (
          <li className="small muted">and {formatNumber(steps.length - MOST_STEPS)} more</li>
        )}
      </ul>
    </div>
  );
}

export function ConsolidationPlan({ plan: { files, steps, verified } }: { readonly plan: Consolidation }) {
  const byFile = groupBy(steps, ({ file }) => file);
  const dropped = verified.dropped.length;
  return (
    <>
      <p className="health-verified">
        <ShieldCheck />
        <span>
          <strong>Verified.</strong> {plural(verified.entries, 'entry')} and {plural(verified.pointers, 'pointer')} can
          still be reached.{' '}
          {dropped > 0
            ? `Only ${plural(dropped, 'expired entry')} ${dropped === 1 ? 'is' : 'are'} dropped.`
            : 'Nothing is lost.'}
        </span>
      </p>
      {files.slice(0, MOST_FILES).map(({ file, before, after, budget, overflow }) => (
        <section key={file} className="stack health-plan-file">
          <div className="health-meter">
            <div className="row">
              <h3 className="grow truncate">{file}</h3>
              <span className="row small">
                {budget ? percent(budget.usedBefore, budget.limit) : formatNumber(before)}
                <ArrowRight role="img" aria-label="becomes" />
                <strong>{budget ? `${percent(budget.used, budget.limit)} full` : plural(after, 'character')}</strong>
              </span>
            </div>
            {budget && <Meter label={`${file} afterwards`} value={budget.used} max={budget.limit} />}
          </div>
          {[...groupBy(byFile.get(file) ?? [], ({ action }) => action)]
            .sort(([a], [b]) => a.localeCompare(b))
            .map(([action, some]) => (
              <Steps
                key={action}
                title={action === 'moved' ? `${TITLES.moved} ${overflow}` : TITLES[action]}
                steps={some}
              />
            ))}
        </section>
      ))}
      {files.length > MOST_FILES && <p className="muted">and {plural(files.length - MOST_FILES, 'more file')}</p>}
    </>
  );
}
