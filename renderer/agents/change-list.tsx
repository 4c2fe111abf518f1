import { ChevronRight } from 'lucide-react';
import { groupBy } from '#shared/collections';
import { agentTitles } from '#shared/contract/agent-names';
import type { PlannedChange } from '#shared/contract/agents';
import { RevealedText } from '../diff/revealed-text';
import { Badge, type Tone } from '../ui/badge';
import './agents.css';

const actions: Record<PlannedChange['action'], [label: string, tone: Tone]> = {
  create: ['Create', 'accent'],
  link: ['Link', 'accent'],
  merge: ['Edit', 'info'],
  propose: ['Propose', 'info'],
  restore: ['Restore', 'info'],
  remove: ['Remove', 'neutral'],
  leave: ['Leave', 'warning'],
};

function Change({ change: { action, path, summary, lines } }: { readonly change: PlannedChange }) {
  const [label, tone] = actions[action];
  const heading = (
    <>
      <span className="agents-action">
        <Badge tone={tone}>{label}</Badge>
      </span>
      <span className="grow">
        <code>{path}</code> <span className="muted">{summary}</span>
      </span>
    </>
  );
  if (lines.length === 0) return <div className="agents-change">{heading}</div>;
  return (
    <details>
      <summary className="agents-change">
        {heading}
        <ChevronRight />
      </summary>
      <div className="agents-text">
        <RevealedText view="source" text={lines.join('\n')} />
      </div>
    </details>
  );
}

export function ChangeList({ changes }: { readonly changes: readonly PlannedChange[] }) {
  if (changes.length === 0) return <p>Nothing needs changing.</p>;
  return [...groupBy(changes, ({ agent }) => agent)].map(([agent, own]) => (
    <section key={agent}>
      <h3 className="eyebrow">{agent ? agentTitles[agent] : 'Memory and machine'}</h3>
      {own.map((change) => (
        <Change key={change.path + change.summary} change={change} />
      ))}
    </section>
  ));
}
