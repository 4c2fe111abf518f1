import { Command as Menu } from 'cmdk';
import { ChevronRight, Search } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useQuery } from '../client/query';
import { Chip } from '../ui/chip';
import { plural } from '../ui/format';
import { Keys } from '../ui/keys';
import { FailureNotice } from '../ui/notice';
import type { Command } from '../ui/shortcuts';
import { HitRow, openHit } from './hit-row';

const COMMANDS_BESIDE_HITS = 4;

function matchingCommands(commands: readonly Command[], typed: string): readonly Command[] {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return commands.filter(({ label, group }) =>
    words.every((word) => ` ${group} ${label}`.toLowerCase().includes(` ${word}`)),
  );
}

interface FinderProps {
  readonly commands: readonly Command[];
  readonly onClose: () => void;
}

export function Finder({ commands, onClose }: FinderProps) {
  const [typed, setTyped] = useState('');
  const [all, setAll] = useState(false);
  /** The row that the person moved to. Until they do, the first is selected, whatever arrives. */
  const [moved, setMoved] = useState<string>();
  const [waitsToOpen, setWaitsToOpen] = useState(false);
  const words = typed.startsWith('>') ? '' : typed.trim();
  const query = useQuery('search.find', { words, all }, { keepPrevious: true });
  const hits = words ? (query.data ?? []) : [];
  const offered = matchingCommands(commands, typed.replace(/^>/, '')).slice(
    0,
    words ? COMMANDS_BESIDE_HITS : undefined,
  );
  const hitValues = hits.map(({ kind, id, line }) => `${kind} ${id} ${line}`);
  const values = [...offered.map(({ id }) => id), ...hitValues];
  const choose = (run: () => unknown) => {
    onClose();
    run();
  };

  // Enter pressed ahead of the answer opens its first hit, and not one left from earlier letters.
  useEffect(() => {
    if (waitsToOpen && !query.loading && hits[0]) choose(() => openHit(hits[0]!));
  });

  return (
    <Menu
      label="Search or run a command"
      shouldFilter={false}
      vimBindings={false}
      loop
      value={moved !== undefined && values.includes(moved) ? moved : (values[0] ?? '')}
      onValueChange={(value) => setMoved(value === values[0] ? undefined : value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || event.nativeEvent.isComposing || !query.loading || offered.length > 0 || moved)
          return;
        event.preventDefault();
        setWaitsToOpen(true);
      }}
    >
      <div className="palette-field row">
        <Search />
        <Menu.Input
          autoFocus
          maxLength={1000}
          placeholder="Search the memory, or run a command"
          value={typed}
          onValueChange={(next) => {
            setTyped(next);
            setMoved(undefined);
            setWaitsToOpen(false);
          }}
        />
        <Chip
          pressed={all}
          onClick={() => setAll(!all)}
          onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
        >
          Include retired
        </Chip>
      </div>
      {words && <FailureNotice failure={query.error} />}
      <Menu.List label="Results" className="palette-list" hidden={values.length === 0}>
        {offered.length > 0 && (
          <Menu.Group heading="Commands">
            {offered.map(({ id, group, label, keys, run }) => (
              <Menu.Item key={id} value={id} className="palette-item row" onSelect={() => choose(run)}>
                <ChevronRight />
                <span className="grow truncate">
                  {group !== 'Everywhere' && <span className="muted">{group === 'Go to' ? group : `${group}:`} </span>}
                  {label}
                </span>
                {keys[0] && <Keys keys={keys[0]} />}
              </Menu.Item>
            ))}
          </Menu.Group>
        )}
        {hits.length > 0 && (
          <Menu.Group
            heading={hits.some(({ kind }) => kind === 'session') ? 'In the memory and sessions' : 'In the memory'}
          >
            {hits.map((hit, index) => (
              <Menu.Item
                key={hitValues[index]}
                value={hitValues[index]}
                className="palette-item row"
                onSelect={() => choose(() => openHit(hit))}
              >
                <HitRow hit={hit} />
              </Menu.Item>
            ))}
          </Menu.Group>
        )}
      </Menu.List>
      {values.length === 0 && !query.error && (
        <p className="palette-empty muted">
          {query.loading
            ? 'Searching…'
            : `Nothing matches “${typed.trim()}”.${all || !words ? '' : ' Retired text is left out.'}`}
        </p>
      )}
      <div className="palette-foot row small muted">
        <span className="grow" role="status">
          {words && !query.loading ? plural(hits.length, 'result') : ''}
        </span>
        <span>↑ ↓ move</span>
        <span>↵ open</span>
        <span>&gt; commands only</span>
        <span>Esc close</span>
      </div>
    </Menu>
  );
}
