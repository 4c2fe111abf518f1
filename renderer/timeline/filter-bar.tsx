import { useMemo } from 'react';
import { capitalise } from '#shared/capitalise';
import { type TimelineItem, type TimelineKind, timelineKinds } from '#shared/journal/timeline';
import { setParams, useRoute } from '../client/router';
import { Chip } from '../ui/chip';
import { TextField } from '../ui/fields';
import { ChoiceFilter, ClearFilters } from '../ui/filters';
import { nameAgent } from '../ui/format';
import { DayFilter } from './day-filter';
import { filterNames, filterOf } from './filter';
import { Glyph, kindLabels } from './glyph';

const facets = ['project', 'agent', 'machine', 'status'] as const;
const namers = { project: String, agent: nameAgent<string>, machine: String, status: capitalise };

function optionsOf(facet: (typeof facets)[number], values: readonly (string | null | undefined)[]) {
  return [...new Set(values)]
    .flatMap((value) => value || [])
    .sort()
    .map((value) => ({ value, label: namers[facet](value) }));
}

export function clearFilter(): void {
  setParams(Object.fromEntries(filterNames.map((name) => [name, undefined])));
}

export function FilterBar({ items }: { readonly items: readonly TimelineItem[] }) {
  const params = useRoute((route) => route.params);
  const { kinds = [] } = filterOf(params);
  const values = useMemo(() => facets.map((facet) => new Set(items.map((item) => item[facet]))), [items]);

  const toggle = (kind: TimelineKind) => {
    const next = kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind];
    setParams({ kind: next.join(',') || undefined });
  };
  return (
    <div className="timeline-filters" role="search" aria-label="Timeline filters">
      <div className="filters">
        {facets.map((facet, index) => (
          <ChoiceFilter
            key={facet}
            label={capitalise(facet)}
            value={params[facet] ?? ''}
            onChange={(value) => setParams({ [facet]: value || undefined })}
            options={optionsOf(facet, [...values[index]!, params[facet]])}
          />
        ))}
        <DayFilter />
        <TextField
          className="timeline-limit"
          label="At most"
          hideLabel
          placeholder="At most"
          inputMode="numeric"
          value={params.limit ?? ''}
          onChange={(limit) => setParams({ limit: limit.replace(/\D/g, '') || undefined })}
        />
      </div>
      <div className="row wrap" role="group" aria-label="Kinds">
        {timelineKinds.map((kind) => (
          <Chip key={kind} pressed={kinds.includes(kind)} onClick={() => toggle(kind)}>
            <Glyph kind={kind} />
            {kindLabels[kind]}s
          </Chip>
        ))}
        {filterNames.some((name) => params[name]) && <ClearFilters onClick={clearFilter} />}
      </div>
    </div>
  );
}
