import { Copy } from 'lucide-react';
import type { AgentReport, TextSize } from '#shared/contract/agents';
import { RevealedText } from '../diff/revealed-text';
import { Button } from '../ui/button';
import { copyText } from '../ui/file-actions';
import { formatNumber } from '../ui/format';
import { Meter } from '../ui/meter';
import { Section } from '../ui/screen';
import { ScrollArea } from '../ui/scroll-area';

function Size({ size: { label, used, limit, unit } }: { readonly size: TextSize }) {
  return (
    <li>
      <div className="small muted truncate" title={label}>
        {label}
      </div>
      <div>
        <strong>{formatNumber(used)}</strong> {limit === null ? unit : `of ${formatNumber(limit)} ${unit}`}
      </div>
      {limit !== null && <Meter label={label} value={used} max={limit} />}
    </li>
  );
}

function Exact({ text }: { readonly text: string }) {
  return (
    <ScrollArea className="agents-text">
      <RevealedText view="source" text={text} />
    </ScrollArea>
  );
}

export function LoadedText({ report: { brief, delivery, sizes, startText } }: { readonly report: AgentReport }) {
  return (
    <Section
      title="What it loads"
      description={delivery}
      actions={
        <Button size="small" icon={Copy} onClick={() => copyText(brief)}>
          Copy
        </Button>
      }
    >
      <ul className="plain-list agents-figures">
        {sizes.map((size) => (
          <Size key={size.label} size={size} />
        ))}
      </ul>
      {brief ? <Exact text={brief} /> : <p className="muted">It loads nothing just now.</p>}
      {startText && (
        <>
          <h3 className="eyebrow">Added at the start of its last session</h3>
          <Exact text={startText} />
        </>
      )}
    </Section>
  );
}
