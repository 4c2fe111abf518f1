import { useState } from 'react';
import { isOwnFile } from '#shared/format/paths';
import { useQuery } from '../client/query';
import { navigate } from '../client/router';
import { Button } from '../ui/button';
import { Select } from '../ui/fields';
import { FailureNotice } from '../ui/notice';
import { Section } from '../ui/screen';
import { act } from '../ui/toast';

/** Every folder that a file lies in, at any depth. */
function foldersAbove(file: string): string[] {
  const parts = file.split('/').slice(0, -1);
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}

export function SettingsSection() {
  const policies = useQuery('review.policies', {});
  const files = useQuery('files.list', {}).data ?? [];
  const [chosen, setChosen] = useState('');
  const accepted = policies.data ?? [];
  const folders = [...new Set(files.flatMap(({ file, journal }) => (journal ? [] : foldersAbove(file))))].filter(
    (folder) => !isOwnFile(folder) && !accepted.includes(folder),
  );
  return (
    <Section
      title="Folders that skip review"
      description="In these folders a change with no warning is committed at once and listed in the digest, where it can be undone."
      actions={<Button onClick={() => navigate('review', { tab: 'digest' })}>Open the digest</Button>}
    >
      <FailureNotice failure={policies.error} />
      {policies.data?.length === 0 && <p className="muted">None: every change waits for you.</p>}
      {accepted.map((folder) => (
        <div key={folder} className="row">
          <code className="grow truncate">{folder}/</code>
          <Button
            size="small"
            aria-label={`Review ${folder} again`}
            onClick={() => act('review.setPolicy', { folder, policy: 'review' })}
          >
            Review again
          </Button>
        </div>
      ))}
      {folders.length > 0 && (
        <div className="row">
          <Select
            className="grow"
            label="Folder"
            hideLabel
            value={folders.includes(chosen) ? chosen : ''}
            options={[
              { value: '', label: 'Choose a folder…' },
              ...folders.sort().map((value) => ({ value, label: `${value}/` })),
            ]}
            onChange={setChosen}
          />
          <Button
            disabled={!folders.includes(chosen)}
            onClick={() => act('review.setPolicy', { folder: chosen, policy: 'accept' })}
          >
            Accept and list
          </Button>
        </div>
      )}
    </Section>
  );
}
