import type { SecretFound } from '#shared/contract/sync';
import { placeOfSecret } from '#shared/hosts/sync-wording';
import { useQuery } from '../client/query';
import { useTask } from '../client/task';
import { Button } from '../ui/button';
import { FailureNotice } from '../ui/notice';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { useSync } from './store';

export function Secrets() {
  const query = useQuery('sync.secrets', {});
  const task = useTask();

  async function answer(method: 'sync.omitSecrets' | 'sync.allowSecrets', { id }: SecretFound) {
    const wasLast = query.data?.length === 1;
    if ((await task.run(method, { ids: [id] })) && wasLast) await useSync.getState().run();
  }

  if (query.data?.length === 0) return null;
  return (
    <Section
      title="Nothing was sent: this looks like a secret"
      description="Leaving it out rebuilds the commits that were never pushed, with a placeholder in its place. The old commits stay on this machine, under refs/coppice/rescue."
    >
      <FailureNotice failure={task.error} />
      <Loaded query={query} label="Checking the commits to send">
        {(secrets) => (
          <ul className="sync-list plain-list">
            {secrets.map((secret) => (
              <li key={secret.id} className="row wrap">
                <div className="grow">
                  <p className="small muted">
                    Looks like {secret.kind}, in {placeOfSecret(secret)}
                  </p>
                  <code>{secret.excerpt}</code>
                </div>
                <Button busy={task.running} onClick={() => answer('sync.allowSecrets', secret)}>
                  Not a secret, send it
                </Button>
                <Button variant="primary" busy={task.running} onClick={() => answer('sync.omitSecrets', secret)}>
                  Leave it out
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
