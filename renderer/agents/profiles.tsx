import { Copy, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { agentTitles } from '#shared/contract/agent-names';
import type { Check, Profile } from '#shared/contract/agents';
import { useQuery } from '../client/query';
import { Button, IconButton } from '../ui/button';
import { copyText } from '../ui/file-actions';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { act, toast } from '../ui/toast';
import { CheckList } from './check-list';
import { ProfileDialog } from './profile-dialog';

function ProfileRow({
  profile: { name, agent, template },
  faults,
}: {
  readonly profile: Profile;
  readonly faults: readonly Check[];
}) {
  const command = `coppice run --profile ${name} -- ${agent}`;
  async function remove() {
    const removed = await act('agents.removeProfile', { name });
    if (removed) toast(`Removed ${name}`, { hint: `Its home is kept in ${removed.backup}.` });
  }
  return (
    <li className="stack">
      <div className="row">
        <div className="grow">
          <strong>{name}</strong>{' '}
          <span className="small muted">{[agentTitles[agent], template].filter(Boolean).join(' · ')}</span>
          <div>
            <code>{command}</code>
          </div>
        </div>
        {faults.length > 0 && (
          <Button size="small" onClick={() => act('agents.repair', { agents: [agent] })}>
            Repair
          </Button>
        )}
        <IconButton icon={Copy} label={`Copy the command for ${name}`} onClick={() => copyText(command)} />
        <IconButton icon={Trash2} label={`Remove ${name}`} onClick={remove} />
      </div>
      {faults.length > 0 && <CheckList checks={faults} />}
    </li>
  );
}

export function Profiles() {
  const query = useQuery('agents.profiles', {});
  const checks = useQuery('agents.doctor', {}).data ?? [];
  const [isCreating, setCreating] = useState(false);
  return (
    <Section
      title="Worker profiles"
      description="A separate client home, with a role of its own and only the part of the memory that it needs."
      actions={
        <Button icon={Plus} onClick={() => setCreating(true)}>
          New profile
        </Button>
      }
    >
      <Loaded query={query}>
        {({ profiles, templates }) => (
          <>
            {profiles.length === 0 && <p className="muted">There are none on this machine.</p>}
            <ul className="plain-list agents-profiles">
              {profiles.map((profile) => (
                <ProfileRow
                  key={profile.name}
                  profile={profile}
                  faults={checks.filter((one) => one.profile === profile.name && !one.ok)}
                />
              ))}
            </ul>
            {isCreating && <ProfileDialog templates={templates} onClose={() => setCreating(false)} />}
          </>
        )}
      </Loaded>
    </Section>
  );
}
