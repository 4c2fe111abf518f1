import { X } from 'lucide-react';
import type { EntryDetail } from '#shared/contract/garden';
import { useQuery } from '../../client/query';
import { hrefOf } from '../../client/router';
import { PathText } from '../../files/path-text';
import { Button, IconButton } from '../../ui/button';
import { Markdown } from '../../ui/markdown';
import { useShortcuts } from '../../ui/shortcuts';
import { Loaded, Loading } from '../../ui/states';
import { EntryActions } from '../actions/entry-actions';
import { select, toggleInBasket, useGarden } from '../store';
import { readableRow } from '../wording';
import { Flags } from './flags';
import { Provenance } from './provenance';
import { RoleSection } from './role-section';
import { SuggestedMove } from './suggested-moves';

function Actions({ entry }: { readonly entry: EntryDetail }) {
  const picked = useGarden((state) => state.basket.has(entry.id));
  const label = picked ? 'Take out of basket' : 'Add to basket';
  useShortcuts('Entry', [{ label, keys: 'b', run: () => toggleInBasket(entry.id) }]);
  return (
    <EntryActions entry={entry} other={entry.others[0]} size="small" onDone={select}>
      <Button size="small" keys="b" onClick={() => toggleInBasket(entry.id)}>
        {label}
      </Button>
    </EntryActions>
  );
}

interface Props {
  readonly id: string;
  readonly day: string | null;
  /** Shown at once, since the rest may wait for the first reading of the history. */
  readonly findOpening?: () => string | undefined;
}

export function EntryPanel({ id, day, findOpening }: Props) {
  const query = useQuery('garden.entry', { id, day: day ?? undefined });
  const opening = query.data === undefined && query.loading && findOpening?.();
  if (opening) {
    return (
      <>
        <Markdown className="inspector-text inspector-opening" text={readableRow(opening)} />
        <Loading query={query} />
      </>
    );
  }
  return (
    <Loaded query={query}>
      {(entry) => (
        <>
          <div className="row">
            {entry ? (
              <a
                className="grow small inspector-place"
                title={`${entry.file}, line ${entry.line}`}
                href={hrefOf('files', { file: entry.file, line: String(entry.line) })}
              >
                <PathText path={entry.file} />
                <span className="eyebrow truncate">{entry.headings.at(-1)}</span>
              </a>
            ) : (
              <p className="grow muted">
                {day ? 'This entry was not there on that day.' : 'This entry has changed or been retired.'}
              </p>
            )}
            <IconButton size="small" icon={X} label="Deselect" onClick={() => select(null)} />
          </div>
          {entry && (
            <>
              <Markdown className="inspector-text" text={readableRow(entry.text)} />
              <Flags entry={entry} />
              {!day && <SuggestedMove id={entry.id} />}
              {!day && <Actions key={entry.id} entry={entry} />}
              <Provenance entry={entry} />
              {!day && <RoleSection file={entry.file} />}
            </>
          )}
        </>
      )}
    </Loaded>
  );
}
