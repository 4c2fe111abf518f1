import type { Survey } from '#shared/contract/agents';
import { Badge } from '../ui/badge';
import { Checkbox } from '../ui/fields';
import { Notice } from '../ui/notice';
import { StepForm } from './step-form';
import { change, type Draft, goTo } from './wizard-store';

export function AgentsStep({ draft, survey }: { readonly draft: Draft; readonly survey: Survey }) {
  const foundFirst = [...survey.agents].sort((a, b) => Number(b.found) - Number(a.found));
  return (
    <StepForm
      title="Which agents should use it?"
      description="Each gets your instructions and skills, hooks that carry work between sessions, and tools to propose what it learns."
      back={{ label: 'Back', run: () => goTo('Memory') }}
      next={{ label: 'Show the changes', run: () => goTo('Changes') }}
    >
      {survey.agents.every(({ found }) => !found) && (
        <Notice tone="info" title="No agent was found here.">
          Tick those that you mean to install, or go on with none.
        </Notice>
      )}
      <ul className="plain-list wizard-agents">
        {foundFirst.map(({ agent, title, home, found, linked }) => (
          <li key={agent} className="row">
            <Checkbox
              label={title}
              checked={linked || draft.agents.includes(agent)}
              disabled={linked}
              onChange={(checked) =>
                change({ agents: checked ? [...draft.agents, agent] : draft.agents.filter((one) => one !== agent) })
              }
            />
            <span className="grow truncate small muted">{home}</span>
            <Badge tone={linked || found ? 'accent' : 'neutral'}>
              {linked ? 'Connected' : found ? 'Found' : 'Not found'}
            </Badge>
          </li>
        ))}
      </ul>
      <Checkbox
        label="Let them use Coppice’s tools without asking each time"
        hint="The tools can read the memory, write the journal and propose. They cannot approve."
        checked={draft.tools === 'allow'}
        onChange={(checked) => change({ tools: checked ? 'allow' : 'ask' })}
      />
      {survey.hasDirectLinks && (
        <Checkbox
          label="Keep my hand-made links into the memory"
          hint="An agent with such a link loads that one file, and not your personal files."
          checked={draft.directLinks === 'keep'}
          onChange={(checked) => change({ directLinks: checked ? 'keep' : 'replace' })}
        />
      )}
    </StepForm>
  );
}
