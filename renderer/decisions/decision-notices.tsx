import type { Drift, ListedDecision } from '#shared/contract/decisions';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { nameAgent } from '../ui/format';
import { Notice } from '../ui/notice';
import { formatStated } from './standing';
import { isDue } from './store';

interface NoticesProps {
  readonly decision: ListedDecision;
  readonly drift: readonly Drift[];
  readonly today: string;
}

/** What a person should know before relying on a decision. */
export function DecisionNotices({ decision, drift, today }: NoticesProps) {
  const { proposal, agent, reviewBy } = decision;
  return (
    <>
      {proposal && (
        <Notice
          tone="info"
          title={`Proposed by ${nameAgent(agent) ?? 'an agent'}. It holds once you approve it.`}
          actions={
            <Button size="small" onClick={() => navigate('review', { item: proposal })}>
              Open in Review
            </Button>
          }
        />
      )}
      {isDue(decision, today) && <Notice title={`This was due for review on ${formatStated(reviewBy!)}.`} />}
      {drift.length > 0 && (
        <Notice title="What it cites is no longer as it was">
          <ul className="plain-list">
            {drift.map(({ path, state }) => (
              <li key={path}>
                <code>{path}</code> has {state}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
