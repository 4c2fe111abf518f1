import { useRef } from 'react';
import type { ListedDecision } from '#shared/contract/decisions';
import { setParams } from '../client/router';
import { Button } from '../ui/button';
import { type Option, Select, TextField } from '../ui/fields';
import { useShortcuts } from '../ui/shortcuts';
import { STATUSES } from './standing';
import { type Filter, NO_FILTER, setFilter, useDecisions } from './store';

const STATUS_OPTIONS = [
  { value: '', label: 'Any status' },
  ...Object.entries(STATUSES).map(([value, { label }]) => ({ value, label })),
  { value: 'attention', label: 'Needs a look' },
] as Option<Filter['status']>[];

function narrow(change: Partial<Filter>): void {
  setFilter(change);
  setParams({ id: undefined });
}

export function FilterBar({ decisions }: { readonly decisions: readonly ListedDecision[] }) {
  const filter = useDecisions((state) => state.filter);
  const words = useRef<HTMLInputElement>(null);
  const day = useRef<HTMLInputElement>(null);
  const projects = [...new Set(decisions.flatMap(({ project }) => project ?? []))].sort();
  useShortcuts('Decisions', [
    { keys: '/', label: 'Filter by words', palette: false, run: () => words.current?.focus() },
    { keys: 'd', label: 'See what held on a date', run: () => setTimeout(() => day.current?.focus()) },
  ]);
  return (
    <div className="decisions-filters row wrap" role="search" aria-label="Filter decisions">
      <TextField
        ref={words}
        className="decisions-words"
        label="Words"
        hideLabel
        type="search"
        placeholder="Filter by words"
        value={filter.words}
        onChange={(words) => narrow({ words })}
      />
      <Select
        label="Status"
        hideLabel
        options={STATUS_OPTIONS}
        value={filter.status}
        onChange={(status) => narrow({ status })}
      />
      {projects.length > 0 && (
        <Select
          label="Project"
          hideLabel
          options={[{ value: '', label: 'All projects' }, ...projects.map((value) => ({ value, label: value }))]}
          value={filter.project}
          onChange={(project) => narrow({ project })}
        />
      )}
      <TextField
        ref={day}
        className="decisions-day"
        label="Held on"
        type="date"
        max="9999-12-31"
        value={filter.on}
        onChange={(on) => narrow({ on })}
      />
      {Object.values(filter).some(Boolean) && (
        <Button variant="ghost" onClick={() => setFilter(NO_FILTER)}>
          Clear
        </Button>
      )}
    </div>
  );
}
