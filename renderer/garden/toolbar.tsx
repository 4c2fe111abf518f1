import { useMemo, useRef } from 'react';
import { Button } from '../ui/button';
import { type Option, Select, TextField } from '../ui/fields';
import { nameAgent } from '../ui/format';
import { useShortcuts } from '../ui/shortcuts';
import { AGES, type Filter, NO_FILTER, isFiltering } from './filter';
import type { Scene } from './scene';
import { changeFilter, useGarden } from './store';
import { FLAG_NAMES } from './wording';

function choicesOf(vitals: Scene['vitals']) {
  const agents = new Set<string>();
  const machines = new Set<string>();
  for (const plant of vitals.values()) {
    for (const name of plant.agents) agents.add(name);
    for (const name of plant.machines) machines.add(name);
  }
  return {
    agents: [...agents].sort().map((value) => ({ value, label: nameAgent(value) })),
    machines: [...machines].sort().map((value) => ({ value, label: value })),
  };
}

const FLAGS = [
  { value: 'any', label: 'Needs a look' },
  ...Object.entries(FLAG_NAMES).map(([value, label]) => ({ value, label })),
  { value: 'pinned', label: 'Pinned' },
];

/** The filters. */
export function Toolbar({ scene }: { readonly scene: Scene }) {
  const filter = useGarden((state) => state.filter);
  const field = useRef<HTMLInputElement>(null);
  const { agents, machines } = useMemo(() => choicesOf(scene.vitals), [scene.vitals]);
  useShortcuts('Garden', [{ label: 'Filter by text', keys: '/', run: () => field.current?.focus() }]);

  const choice = (key: keyof Filter, label: string, any: string, options: readonly Option<string>[]) => (
    <Select
      label={label}
      hideLabel
      className={filter[key] ? 'garden-choice chosen' : 'garden-choice'}
      value={filter[key]}
      options={[{ value: '', label: any }, ...options]}
      disabled={options.length === 0 && !filter[key]}
      onChange={(value) => changeFilter({ [key]: value })}
    />
  );
  return (
    <div className="garden-toolbar" role="search" aria-label="Filters">
      <TextField
        ref={field}
        type="search"
        label="Filter by text"
        hideLabel
        placeholder="Filter by text"
        className="garden-words"
        value={filter.text}
        onChange={(text) => changeFilter({ text })}
      />
      {choice('flag', 'Flag', 'Any health', FLAGS)}
      {choice('agent', 'Agent', 'Any agent', agents)}
      {choice('machine', 'Machine', 'Any machine', machines)}
      {choice(
        'age',
        'Age',
        'Any age',
        Object.entries(AGES).map(([value, { label }]) => ({ value, label })),
      )}
      {isFiltering(filter) && (
        <Button size="small" variant="ghost" onClick={() => changeFilter(NO_FILTER)}>
          Clear filters
        </Button>
      )}
    </div>
  );
}
