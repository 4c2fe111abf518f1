import { CircleAlert, CircleCheck, Hand } from 'lucide-react';
import type { Check } from '#shared/contract/agents';
import './agents.css';

const looks = {
  fault: { Icon: CircleAlert, tone: 'danger', label: 'Problem' },
  person: { Icon: Hand, tone: 'warning', label: 'For you to do' },
  fine: { Icon: CircleCheck, tone: 'accent', label: 'Fine' },
};

export function CheckList({ checks }: { readonly checks: readonly Check[] }) {
  return (
    <ul className="plain-list agents-checks">
      {checks.map(({ check, ok, message, remedy, profile }) => {
        const { Icon, tone, label } = looks[!ok ? 'fault' : remedy ? 'person' : 'fine'];
        return (
          <li key={`${profile} ${check} ${message}`} data-tone={tone}>
            <Icon role="img" aria-label={label} />
            <span>{message}</span>
          </li>
        );
      })}
    </ul>
  );
}
