import { Wrench, X } from 'lucide-react';
import { useState } from 'react';
import type { ProjectEntryDetail } from '#shared/contract/garden';
import type { Flag } from '#shared/contract/health';
import { useHeldAnswers, useQuery } from '../../client/query';
import { EntryEditor } from '../../editor/entry-editor';
import { PathText } from '../../files/path-text';
import { IconButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { plural } from '../../ui/format';
import { Markdown } from '../../ui/markdown';
import { useShortcuts } from '../../ui/shortcuts';
import { Loaded } from '../../ui/states';
import { act } from '../../ui/toast';
import { useOneAtATime, VerdictButton } from '../../ui/verdict-guard';
import { Flags } from '../inspector/flags';
import { Origin } from '../inspector/provenance';
import { openPage, select } from '../store';
import { readableRow } from '../wording';
import './project.css';

/** Takes the selection along to the entry's new id. */
async function follow(change: Promise<{ readonly id: string | null } | undefined>): Promise<boolean> {
  const done = await change;
  if (done) select(done.id);
  return done !== undefined;
}

function Actions({ entry }: { readonly entry: ProjectEntryDetail }) {
  const { id, flags } = entry;
  const [editing, setEditing] = useState(false);
  const alone = useOneAtATime();
  useHeldAnswers(editing);
  const close = () => setEditing(false);
  const save = async (text: string) =>
    (text === entry.text || (await follow(act('projectFiles.edit', { id, text })))) && close();
  const repair = (reference?: string) => alone(() => follow(act('projectFiles.repair', { id, reference })));
  const actions = [
    { label: 'Edit', keys: 'e', run: () => setEditing(true) },
    { label: 'Remove', keys: 'x', run: () => alone(() => follow(act('projectFiles.remove', { id }))) },
    ...(flags.length > 0
      ? [{ label: 'Keep', keys: 'c', run: () => alone(() => act('projectFiles.keep', { ids: [id] })) }]
      : []),
  ];
  const mendable = flags.filter((flag) => flag.repair);
  useShortcuts('Entry', [
    ...actions,
    { label: 'Repair its dead references', keys: 'f', enabled: mendable.length > 0, run: () => repair() },
  ]);

  const offerRepair = (flag: Flag) =>
    flag.repair && (
      <div className="project-repair">
        <p>
          <del>{flag.reference}</del> <ins>{flag.repair}</ins>
        </p>
        <VerdictButton
          size="small"
          variant="primary"
          icon={Wrench}
          keys={mendable.length === 1 ? 'f' : undefined}
          onClick={() => repair(flag.reference)}
        >
          Repair
        </VerdictButton>
      </div>
    );
  return (
    <>
      <Flags entry={entry} below={offerRepair} />
      <div className="entry-actions row wrap" role="group" aria-label="Actions">
        {actions.map(({ label, keys, run }) => (
          <VerdictButton key={keys} size="small" keys={keys} onClick={run}>
            {label}
          </VerdictButton>
        ))}
      </div>
      {editing && (
        <Dialog title="Edit an entry" description={entry.plant} onClose={close}>
          <EntryEditor text={entry.text} label="Entry" onSave={save} onCancel={close} />
        </Dialog>
      )}
    </>
  );
}

/** An entry of a project's own instruction file. */
export function ProjectEntryPanel({ id }: { readonly id: string }) {
  return (
    <Loaded query={useQuery('garden.projectEntry', { id })} label="Reading the project’s history">
      {(entry) => (
        <>
          <div className="row">
            {entry ? (
              <button
                type="button"
                className="grow small inspector-place project-place"
                title={`${entry.plant}, line ${entry.line}`}
                onClick={() => openPage(entry.plant, 'text', entry.line)}
              >
                <PathText path={`${entry.project}/${entry.file}`} />
                <span className="eyebrow truncate">{entry.headings.at(-1)}</span>
              </button>
            ) : (
              <p className="grow muted">This entry has changed or been removed.</p>
            )}
            <IconButton size="small" icon={X} label="Deselect" onClick={() => select(null)} />
          </div>
          {entry && (
            <>
              <Markdown className="inspector-text" text={readableRow(entry.text)} />
              <Actions key={entry.id} entry={entry} />
              <div className="provenance">
                <section>
                  <h2 className="eyebrow">Where it came from</h2>
                  <Origin entry={entry} />
                </section>
                <section>
                  <h2 className="eyebrow">Belongs to {entry.project}</h2>
                  <p className="small muted">
                    {plural(entry.tokens, 'token')}. A change goes to the working file, and is yours to commit.
                  </p>
                </section>
              </div>
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
