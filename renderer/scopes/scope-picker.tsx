import type { ComponentProps } from 'react';
import type { ScopeChoice } from '#shared/contract/scopes';
import { useQuery } from '../client/query';
import { Select } from '../ui/fields';

const GROUPS: Readonly<Record<ScopeChoice['kind'], string | undefined>> = {
  everywhere: undefined,
  project: 'One project',
  agent: 'One agent',
  machine: 'One machine',
};

interface Props extends Pick<ComponentProps<typeof Select>, 'label' | 'hideLabel' | 'className' | 'disabled'> {
  /** A scope such as `project:shop`, or '' for none. */
  readonly value: string;
  readonly onChange: (scope: string) => void;
  /** The name of a first choice whose value is ''. */
  readonly none?: string;
}

const placeOf = ({ file, local }: ScopeChoice) =>
  local ? 'A local project: its entries stay on this machine, outside the repository.' : `Kept in ${file}.`;

/** Chooses who needs an entry. Below a visible label, it also says where the entry would lie. */
export function ScopePicker({ none, ...field }: Props) {
  const { data: choices = [], error } = useQuery('scopes.list', {}, { background: true });
  const chosen = choices.find(({ scope }) => scope === field.value);
  const options = [
    ...(none ? [{ value: '', label: none }] : []),
    // Until the list arrives, the control must still show what is chosen.
    ...(field.value && !chosen ? [{ value: field.value, label: field.value }] : []),
    ...choices.map(({ scope, kind, title, local }) => ({
      value: scope,
      label: local ? `${title} (local)` : title,
      group: GROUPS[kind],
    })),
  ];
  return (
    <Select
      {...field}
      options={options}
      error={error?.message}
      hint={!field.hideLabel && chosen ? placeOf(chosen) : undefined}
    />
  );
}
