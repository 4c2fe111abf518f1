import { Check } from 'lucide-react';
import { useEffect } from 'react';
import type { Survey } from '#shared/contract/agents';
import { useMachineQuery } from '../agents/use-machine-query';
import { useRoute } from '../client/router';
import { Loaded } from '../ui/states';
import { AgentsStep } from './agents-step';
import { ChangesStep } from './changes-step';
import { MemoryStep } from './memory-step';
import { VerifyStep } from './verify-step';
import { beginWizard, leaveWizard, shownStep, steps, useWizard } from './wizard-store';
import './wizard.css';

function Wizard({ survey }: { readonly survey: Survey }) {
  const { from, step: asked } = useRoute((route) => route.params);
  const draft = useWizard((state) => state.draft);
  useEffect(() => {
    if (!draft) beginWizard(survey, from);
  }, [draft, survey, from]);
  useEffect(() => leaveWizard, []);
  if (!draft) return null;
  const shown = shownStep(draft, asked);
  const reached = steps.indexOf(shown);
  return (
    <>
      <ol className="wizard-steps plain-list" aria-label="Steps">
        {steps.map((step, index) => (
          <li key={step} aria-current={index === reached ? 'step' : undefined} data-done={index < reached || undefined}>
            <span className="wizard-number">
              {index < reached ? <Check role="img" aria-label="Done" /> : index + 1}
            </span>
            {step}
          </li>
        ))}
      </ol>
      {shown === 'Memory' && <MemoryStep draft={draft} />}
      {shown === 'Agents' && <AgentsStep draft={draft} survey={survey} />}
      {shown === 'Changes' && <ChangesStep draft={draft} />}
      {shown === 'Verify' && draft.result && <VerifyStep draft={draft} result={draft.result} />}
    </>
  );
}

export function Screen() {
  const query = useMachineQuery('agents.survey', {});
  return (
    <div className="wizard">
      <h1>Set up this machine</h1>
      <Loaded query={query} label="Looking for agents">
        {(survey) => <Wizard survey={survey} />}
      </Loaded>
    </div>
  );
}
