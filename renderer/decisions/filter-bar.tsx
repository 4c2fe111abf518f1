import { useRef } from 'react';
import type { ListedDecision } from '#shared/contract/decisions';
import { setParams } from '../client/router';
import { type Option, TextField } from '../ui/fields';
import { ChoiceFilter, ClearFilters, TextFilter } from '../ui/filters';
import { useShortcuts } from '../ui/shortcuts';
import { STATUSES } from './standing';
import { type Filter, NO_FILTER, setFilter, useDecisions } from './store';

const STATUS_OPTIONS = [
  ...Object.entries(STATUSES).map(([value, { label }]) => ({ value, label })),
  { value: 'attention', label: 'Needs a look' },
] as Option<Filter['status']>[];

function narrow(change: Partial<Filter>): void {
  setFilter(change);
  setParams({ id: undefined });
}

export function FilterBar({ decisions }: { readonly decisions: readonly ListedDecision[] }) {
  const filter = useDecisions((state) => state.filter);
  const day = useRef<HTMLInputElement>(null);
  const projects = [...new Set(decisions.flatMap(({ project }) => project ?? []))].sort();
  useShortcuts('Decisions', [
    { keys: 'd', label: 'See what held on a date', run: () => setTimeout(() => day.current?.focus()) },
  ]);
  return (
    <div className="filters decisions-filters" role="search" aria-label="Filter decisions">
      <TextFilter screen="Decisions" value={filter.words} onChange={(words) => narrow({ words })} />
      <ChoiceFilter
        label="Status"
        options={STATUS_OPTIONS}
        value={filter.status}
        onChange={(status) => narrow({ status })}
      />
      {projects.length > 0 && (
        <ChoiceFilter
          label="Project"
          options={projects.map((value) => ({ value, label: value }))}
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
      {Object.values(filter).some(Boolean) && <ClearFilters onClick={() => setFilter(NO_FILTER)} />}
    </div>
  );
}
