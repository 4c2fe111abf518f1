import { useRef } from 'react';
import { useQuery } from '../client/query';
import { plural } from '../ui/format';
import { Loaded } from '../ui/states';
import { ConflictCard } from './conflict-card';
import { useSync } from './store';

/** Each one settled makes room for the next. */
const SHOWN = 20;

export function Conflicts() {
  const query = useQuery('sync.conflicts', {});
  const heading = useRef<HTMLHeadingElement>(null);

  function goOn(remaining: number) {
    // The button that had the focus is about to go.
    (remaining > 0 ? heading.current : document.querySelector('main'))?.focus();
    if (remaining === 0) void useSync.getState().run();
  }

  return (
    <Loaded query={query} label="Comparing both sides">
      {(conflicts) =>
        conflicts.length > 0 && (
          <>
            <div>
              <h2 ref={heading} tabIndex={-1}>
                {plural(conflicts.length, 'conflict')}
              </h2>
              <p className="muted">
                Your files stay as they are until the last one is settled. The rest merges by itself.
              </p>
            </div>
            {conflicts.slice(0, SHOWN).map((conflict) => (
              <ConflictCard key={conflict.id} conflict={conflict} onSettled={goOn} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}
