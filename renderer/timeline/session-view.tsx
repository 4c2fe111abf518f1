import type { ItemLink } from '#shared/contract/journal';
import type { Session } from '#shared/sessions/session';
import { hrefOf } from '../client/route';
import { useRoute } from '../client/router';
import { Conversation } from '../sessions/conversation';
import { kindLabels } from './glyph';

export function SessionView({
  session,
  made = [],
}: {
  readonly session: Session;
  readonly made?: readonly ItemLink[];
}) {
  const step = useRoute((route) => route.params.step);
  return (
    <>
      {made.length > 0 && (
        <nav className="session-made" aria-label="Made in this session">
          <h3 className="eyebrow">Made in this session</h3>
          {made.map(({ id, kind, title }) => (
            <a key={id} href={hrefOf(kind === 'proposal' ? 'review' : 'timeline', { item: id })}>
              {kind === 'proposal' ? 'Waiting for review' : kindLabels[kind]}: {title}
            </a>
          ))}
        </nav>
      )}
      <Conversation session={session} step={Number(step)} />
    </>
  );
}
