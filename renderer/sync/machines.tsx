import { Monitor } from 'lucide-react';
import type { MachineSeen } from '#shared/contract/sync';
import { Badge } from '../ui/badge';
import { RelativeTime } from '../ui/relative-time';
import { Section } from '../ui/screen';

export function Machines({ machines }: { readonly machines: readonly MachineSeen[] }) {
  return (
    <Section
      title="Machines"
      description={machines.length > 0 ? 'With the time of each one’s newest commit.' : 'None has made a commit yet.'}
    >
      {machines.length > 0 && (
        <ul className="sync-list plain-list">
          {machines.map(({ name, at, isThis }, index) => (
            <li key={index} className="row">
              <Monitor className="muted" />
              <span className="truncate">{name}</span>
              <span className="grow">{isThis && <Badge>this one</Badge>}</span>
              <span className="small muted">
                <RelativeTime at={at} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
