import { useMemo } from 'react';
import type { Option } from '../ui/fields';
import { ChoiceFilter, ClearFilters, TextFilter } from '../ui/filters';
import { nameAgent } from '../ui/format';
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

const AGE_OPTIONS = Object.entries(AGES).map(([value, { label }]) => ({ value, label }));

export function Toolbar({ scene }: { readonly scene: Scene }) {
  const filter = useGarden((state) => state.filter);
  const { agents, machines } = useMemo(() => choicesOf(scene.vitals), [scene.vitals]);
  const choosing = (key: keyof Filter, options: readonly Option<string>[]) => ({
    options,
    value: filter[key],
    onChange: (value: string) => changeFilter({ [key]: value }),
  });
  return (
    <div className="filters" role="search" aria-label="Filters">
      <TextFilter screen="Garden" value={filter.text} onChange={(text) => changeFilter({ text })} />
      <ChoiceFilter label="Flag" any="Any health" {...choosing('flag', FLAGS)} />
      <ChoiceFilter label="Agent" {...choosing('agent', agents)} />
      <ChoiceFilter label="Machine" {...choosing('machine', machines)} />
      <ChoiceFilter label="Age" {...choosing('age', AGE_OPTIONS)} />
      {isFiltering(filter) && <ClearFilters onClick={() => changeFilter(NO_FILTER)} />}
    </div>
  );
}
