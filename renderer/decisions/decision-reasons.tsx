import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalise } from '#shared/capitalise';
import type { ListedDecision } from '#shared/contract/decisions';
import { useQuery } from '../client/query';
import { InlineMarkdown, Markdown } from '../ui/markdown';
import { Loaded } from '../ui/states';

function Part({ title, children }: { readonly title: string; readonly children: ReactNode }) {
  return (
    <section className="decisions-part" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

/** MADR's reasons follow "because", and stand alone here. A name such as `pnpm` keeps its case. */
const asSentence = (text: string) =>
  text.replace(/^(?:an?|the|it|its|they|we|one|no|there|this|every|all|two)\b/, capitalise);

const prose = (title: string, text: string) =>
  text && (
    <Part title={title}>
      <Markdown text={asSentence(text)} />
    </Part>
  );

function Source({ id }: { readonly id: string }) {
  const [open, setOpen] = useState(false);
  const query = useQuery('decisions.get', open ? { id } : null);
  return (
    <details className="decisions-written" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="small muted">As written</summary>
      {open && <Loaded query={query}>{({ text }) => <pre>{text}</pre>}</Loaded>}
    </details>
  );
}

export function DecisionReasons({ decision }: { readonly decision: ListedDecision }) {
  const { id, title, context, choice, why, rejected, consequences, evidence } = decision;
  return (
    <div className="card decisions-reasons">
      {prose('Context', context)}
      {prose('Decision', choice === title && why ? '' : choice || title)}
      {prose('Why', why)}
      {rejected.length > 0 && (
        <Part title="Rejected options">
          <ul className="plain-list decisions-rejected">
            {rejected.map(({ option, reason }, index) => (
              <li key={index}>
                <X />
                <strong>{option}</strong>
                {reason ? <Markdown text={asSentence(reason)} /> : <p className="muted">No reason was recorded.</p>}
              </li>
            ))}
          </ul>
        </Part>
      )}
      {prose('Consequences', consequences)}
      {evidence.length > 0 && (
        <Part title="Evidence">
          <ul className="plain-list prose">
            {evidence.map((item, index) => (
              <li key={index}>
                <InlineMarkdown text={item} />
              </li>
            ))}
          </ul>
        </Part>
      )}
      <Source id={id} />
    </div>
  );
}
