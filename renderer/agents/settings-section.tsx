import { hookFeatures, hookFeatureTexts } from '#shared/contract/agent-names';
import { useQuery } from '../client/query';
import { Checkbox } from '../ui/fields';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { act } from '../ui/toast';

export function SettingsSection() {
  const query = useQuery('agents.hooks', {});
  return (
    <Section
      title="Agents’ hooks"
      description="What happens round each session on this machine. No hook ever blocks or fails one."
    >
      <Loaded query={query}>
        {(choices) =>
          hookFeatures.map((feature) => (
            <Checkbox
              key={feature}
              label={hookFeatureTexts[feature].title}
              hint={hookFeatureTexts[feature].detail}
              checked={choices[feature]}
              onChange={(enabled) => act('agents.setHook', { feature, enabled })}
            />
          ))
        }
      </Loaded>
    </Section>
  );
}
