import { useState } from 'react';
import { setParams, useRoute } from '../client/router';
import { Select, TextField } from '../ui/fields';

const relations = [
  { value: 'on', label: 'On' },
  { value: 'since', label: 'Since' },
  { value: 'until', label: 'Until' },
  { value: 'between', label: 'Between' },
] as const;

type Relation = (typeof relations)[number]['value'];

export function DayFilter() {
  const { on, since, until } = useRoute((route) => route.params);
  const [picked, pick] = useState<Relation>('on');
  // A range stays one while either of its fields is empty.
  const isRange = Boolean(since && until) || (picked === 'between' && !on);
  const relation = isRange ? 'between' : on ? 'on' : since ? 'since' : until ? 'until' : picked;
  const [first, last] = isRange ? [since, until] : [on || since || until, undefined];

  const setDays = (name: Relation, day: string | undefined, end: string | undefined) => {
    pick(name);
    const days =
      name === 'between' ? { since: day || undefined, until: end || undefined } : { [name]: day || undefined };
    setParams({ on: undefined, since: undefined, until: undefined, ...days });
  };
  return (
    <div className="row timeline-when">
      <Select
        label="Which days"
        hideLabel
        value={relation}
        options={relations}
        onChange={(name) => setDays(name, first, last)}
      />
      <TextField
        label="Day"
        hideLabel
        placeholder="monday, 26 Dec"
        value={first ?? ''}
        onChange={(day) => setDays(relation, day, last)}
      />
      {isRange && (
        <>
          <span className="small muted">and</span>
          <TextField
            label="Last day"
            hideLabel
            placeholder="today"
            value={last ?? ''}
            onChange={(end) => setDays(relation, first, end)}
          />
        </>
      )}
    </div>
  );
}
