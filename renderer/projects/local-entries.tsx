import { useState } from 'react';
import { unique } from '#shared/collections';
import { useQuery } from '../client/query';
import { MoveDialog } from '../scopes/move-dialog';
import { Button } from '../ui/button';
import { Markdown } from '../ui/markdown';
import { Section } from '../ui/screen';

/** The garden shows the repository, so a project's entries that lie outside it are listed here. */
export function LocalEntries({ project }: { readonly project: string }) {
  const [moving, setMoving] = useState<string | null>(null);
  const entries = useQuery('scopes.localEntries', {}).data?.filter((entry) => entry.project === project) ?? [];
  if (entries.length === 0) return null;
  return (
    <Section
      title="Notes kept on this machine"
      description="Its sessions here are given these. They are not in the repository."
    >
      <ul className="plain-list stack">
        {entries.map(({ id, text }) => (
          <li key={id} className="row">
            <Markdown className="grow" text={text} />
            <Button size="small" onClick={() => setMoving(id)}>
              Move…
            </Button>
          </li>
        ))}
      </ul>
      <p className="small muted projects-paths">To edit them: {unique(entries.map(({ path }) => path)).join(', ')}</p>
      {moving && <MoveDialog ids={[moving]} onClose={() => setMoving(null)} />}
    </Section>
  );
}
