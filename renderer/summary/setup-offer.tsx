import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import './setup-offer.css';

/** A memory at the usual place opens with no welcome, so this is how its owner hears of set-up. */
export function SetupOffer() {
  const survey = useQuery('agents.survey', {}, { background: true }).data;
  if (!survey || survey.loaded || !survey.agents.some(({ found }) => found)) return null;
  return (
    <section className="card setup-offer" aria-label="Set-up">
      <strong>No agent is connected</strong>
      <Button variant="primary" onClick={() => navigate('wizard')}>
        Connect agents
      </Button>
    </section>
  );
}
