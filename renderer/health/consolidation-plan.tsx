import {
  Anchor,
  Archive,
  ArrowRight,
  CircleHelp,
  CopyMinus,
  FileOutput,
  type LucideIcon,
  ShieldCheck,
} from 'lucide-react';
import type { Consolidation, ConsolidationStep } from '#shared/contract/health';
import { RevealedText } from '../diff/revealed-text';
import { formatNumber, plural } from '../ui/format';
import { Meter } from '../ui/meter';
import { percent } from './budget-meter';

/** The proposal shows every change; this is only its preview. */
const MOST_STEPS = 40;
const MOST_FILES = 25;

type Listed = Pick<ConsolidationStep, 'text' | 'why'>;
type PlannedFile = Consolidation['files'][number];

interface GroupProps {
  readonly icon: LucideIcon;
  readonly title: string;
  /** What becomes of the entries, as a sentence. */
  readonly fate: string;
  readonly entries: readonly Listed[];
}

function Group({ icon: Icon, title, fate, entries }: GroupProps) {
  if (entries.length === 0) return null;
  return (
    <div className="health-group">
      <Icon />
      <div>
        <h4>{`${title} · ${formatNumber(entries.length)}`}</h4>
        <p className="small muted">{fate}</p>
        <ul className="plain-list health-steps">
          {entries.slice(0, MOST_STEPS).map(({ text, why }, index) => (
            <li key={index}>
              <p className="prose health-clamp">
                <RevealedText text={text.slice(0, 600)} />
              </p>
              {why && <p className="small muted">{why}</p>}
            </li>
          ))}
          {entries.length > MOST_STEPS && (
            <li className="small muted">and {formatNumber(entries.length - MOST_STEPS)} more</li>
          )}
        </ul>
      </div>
    </div>
  );
}

/** The entries that a plan leaves where they are, and why. */
export function LeftEntries({ left }: Pick<Consolidation, 'left'>) {
  return (
    <>
      <Group
        icon={CircleHelp}
        title="Yours to judge"
        fate="These are flagged, but may say something that still holds. They stay until you decide in Prune."
        entries={left.filter(({ reason }) => reason === 'doubtful')}
      />
      <Group
        icon={Anchor}
        title="Kept loaded"
        fate="Who someone is, their health and what is forbidden stay, however full the file is."
        entries={left.filter(({ reason }) => reason === 'essential')}
      />
    </>
  );
}

function FilePlan({ planned, plan }: { readonly planned: PlannedFile; readonly plan: Consolidation }) {
  const { file, before, after, budget, overflow, archive } = planned;
  const stepsWith = (...actions: ConsolidationStep['action'][]) =>
    plan.steps.filter((step) => step.file === file && actions.includes(step.action));
  return (
    <section className="stack health-plan-file">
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
      <Group
        icon={CopyMinus}
        title="Copies dropped"
        fate="The same words are kept under the same heading and lead-in."
        entries={stepsWith('duplicate')}
      />
      <Group
        icon={Archive}
        title="Archived"
        fate={`Kept word for word in ${archive}, which no agent loads.`}
        entries={stepsWith('expired', 'folded')}
      />
      <Group
        icon={FileOutput}
        title="Moved"
        fate={`No longer loaded. A link leads agents to them in ${overflow}.`}
        entries={stepsWith('moved')}
      />
      <LeftEntries left={plan.left.filter((entry) => entry.file === file)} />
    </section>
  );
}

export function ConsolidationPlan({ plan }: { readonly plan: Consolidation }) {
  const { files, verified } = plan;
  return (
    <>
      <p className="health-verified">
        <ShieldCheck />
        <span>
          <strong>Nothing is lost.</strong> Agents can still reach {plural(verified.entries, 'entry')} and{' '}
          {plural(verified.pointers, 'pointer')}.
          {verified.archived > 0 && ` The archive keeps ${plural(verified.archived, 'other entry')}.`}
        </span>
      </p>
      {files.slice(0, MOST_FILES).map((planned) => (
        <FilePlan key={planned.file} planned={planned} plan={plan} />
      ))}
      {files.length > MOST_FILES && <p className="muted">and {plural(files.length - MOST_FILES, 'more file')}</p>}
    </>
  );
}
