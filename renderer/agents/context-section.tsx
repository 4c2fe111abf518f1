import { useState } from 'react';
import type { AgentName } from '#shared/contract/agent-names';
import type { AgentContext, ContextSource } from '#shared/contract/context';
import { useQuery } from '../client/query';
import { hrefOf } from '../client/router';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Chip } from '../ui/chip';
import { FolderField } from '../ui/folder-field';
import { formatNumber, plural } from '../ui/format';
import { Section } from '../ui/screen';
import { Loaded } from '../ui/states';
import { useMachineQuery } from './use-machine-query';

const KINDS: Readonly<Record<ContextSource['kind'], string>> = {
  brief: 'Brief',
  instructions: 'Instructions',
  import: 'Imported',
  'own-memory': 'Own memory',
  skills: 'Skills',
  notes: 'Project notes',
  resume: 'Resume',
};

const MOST_PROJECTS = 6;

function Source({ source: { label, kind, tokens, cut, note, parts = [] } }: { readonly source: ContextSource }) {
  return (
    <li>
      <span className="small muted">{KINDS[kind]}</span>
      <div>
        {label} {cut && <Badge tone="warning">cut</Badge>}
        {note && <p className="small muted">{note}</p>}
        {parts.length > 0 && (
          <p className="small muted agents-parts">
            {parts.map(({ file, tokens: own }) => (
              <span key={file}>
                <a href={hrefOf('files', { file })}>{file}</a> {formatNumber(own)}
              </span>
            ))}
          </p>
        )}
      </div>
      <span>{formatNumber(tokens)}</span>
    </li>
  );
}

function Sources({ loaded: { sources, tokens, unread } }: { readonly loaded: AgentContext }) {
  return (
    <>
      <ol className="plain-list agents-sources" aria-label="Sources, in order">
        {sources.map((source) => (
          <Source key={source.path} source={source} />
        ))}
      </ol>
      <p className="row">
        <span className="grow small muted">
          {unread.length > 0 && `It does not read ${unread.map(({ label }) => label).join(', ')}.`}
        </span>
        <strong className="agents-total">About {plural(tokens, 'token')}</strong>
      </p>
    </>
  );
}

export function ContextSection({ agent }: { readonly agent: AgentName }) {
  const projects = useQuery('projects.list', {}).data?.projects.filter(
    ({ folders, archived }) => folders.length > 0 && !archived,
  );
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const folder = chosen ?? projects?.[0]?.folders[0] ?? '~';
  const query = useMachineQuery('context.list', { agent, folder });
  function choose(next: string) {
    setChosen(next.trim() || '~');
    setTyped(undefined);
  }
  return (
    <Section title="Started in a folder" description="All that it is given before your first prompt, in order.">
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          choose(typed ?? folder);
        }}
      >
        <div className="grow">
          <FolderField label="Folder" hideLabel value={typed ?? folder} onChange={setTyped} />
        </div>
        <Button type="submit">Show</Button>
      </form>
      {projects && projects.length > 1 && (
        <div className="row wrap">
          {projects.slice(0, MOST_PROJECTS).map(({ slug, name, folders }) => (
            <Chip key={slug} onClick={() => choose(folders[0]!)}>
              {name}
            </Chip>
          ))}
        </div>
      )}
      <Loaded query={query}>{(loaded) => <Sources loaded={loaded} />}</Loaded>
    </Section>
  );
}
