import { useState } from 'react';
import type { ProjectSummary } from '#shared/contract/projects';
import type { ProjectMode } from '#shared/journal/project';
import { Button } from '../ui/button';
import { Checkbox } from '../ui/fields';
import { plural } from '../ui/format';
import { Notice } from '../ui/notice';
import { Section } from '../ui/screen';
import { Segmented } from '../ui/segmented';
import { act } from '../ui/toast';
import { modeMeanings, modeOptions } from './modes';

export function ModeSection({ project }: { readonly project: ProjectSummary }) {
  const { slug: name, mode, chosen, handoffTravels, localRecords, remotes, folders, aliases } = project;
  const [publishing, setPublishing] = useState(false);
  const set = async (next: ProjectMode) => {
    await act('projects.set', { name, mode: next });
    setPublishing(false);
  };
  // What has been pushed cannot be taken back, and an arrow key is enough to pass over this choice.
  const choose = (next: ProjectMode) => (next === 'synced' ? setPublishing(true) : set(next));
  return (
    <Section
      title="Where its journal is kept"
      description={modeMeanings[mode]}
      actions={
        <Segmented label="Journal" value={publishing ? 'synced' : mode} options={modeOptions} onChange={choose} />
      }
    >
      {(publishing || !chosen) && (
        <Notice
          tone={publishing ? 'warning' : 'info'}
          title={
            publishing
              ? 'Share this project with your remote?'
              : `An agent found this project, so it is ${mode} until you choose`
          }
          actions={
            <>
              {mode !== 'synced' && (
                <Button size="small" onClick={() => set(mode)}>
                  Keep it {mode}
                </Button>
              )}
              <Button size="small" onClick={() => set('synced')}>
                Sync it
              </Button>
            </>
          }
        >
          Syncing puts its name, its remote{localRecords > 0 && `, its ${plural(localRecords, 'record')} so far`} and
          whatever follows into the memory.
        </Notice>
      )}
      {mode === 'synced' && (
        <Checkbox
          label="Unfinished work follows me to my other machines"
          hint="Each sync sends the last session's requests and reply, its branch and the names of changed files, with secrets masked. They stay in the memory's history. Choose this on each machine that should send."
          checked={handoffTravels}
          onChange={(travels) => act('projects.setHandoff', { name, travels })}
        />
      )}
      {remotes.length + folders.length + aliases.length > 0 && (
        <dl className="small projects-facts">
          {remotes.length > 0 && <dt>Remote</dt>}
          {remotes.map((remote) => (
            <dd key={remote}>{remote}</dd>
          ))}
          {folders.length > 0 && <dt>On this machine</dt>}
          {folders.map((folder) => (
            <dd key={folder}>{folder}</dd>
          ))}
          {aliases.length > 0 && <dt>Also known as</dt>}
          {aliases.map((alias) => (
            <dd key={alias} className="row">
              {alias}
              <Button
                size="small"
                aria-label={`Separate ${alias}`}
                onClick={() => act('projects.separate', { name: alias })}
              >
                Separate
              </Button>
            </dd>
          ))}
        </dl>
      )}
    </Section>
  );
}
