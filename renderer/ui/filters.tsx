import { useRef } from 'react';
import { Button } from './button';
import { type Option, Select, TextField } from './fields';
import { useShortcuts } from './shortcuts';

interface TextFilterProps {
  /** The heading under which the shortcut sheet lists `/`. */
  readonly screen: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function TextFilter({ screen, value, onChange }: TextFilterProps) {
  const field = useRef<HTMLInputElement>(null);
  const label = 'Filter by text';
  useShortcuts(screen, [{ label, keys: '/', run: () => field.current?.focus() }]);
  return (
    <TextField
      ref={field}
      className="filter-text"
      type="search"
      label={label}
      hideLabel
      placeholder={label}
      value={value}
      onChange={onChange}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowDown' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        document.querySelector<HTMLElement>('main .virtual-list')?.focus();
      }}
    />
  );
}

interface ChoiceFilterProps<Value extends string> {
  readonly label: string;
  /** Names the empty value, which lets everything through. */
  readonly any?: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value | '';
  readonly onChange: (value: Value | '') => void;
}

export function ChoiceFilter<Value extends string>({
  label,
  any = `Any ${label.toLowerCase()}`,
  options,
  value,
  onChange,
}: ChoiceFilterProps<Value>) {
  return (
    <Select<Value | ''>
      className={value ? 'filter-choice chosen' : 'filter-choice'}
      label={label}
      hideLabel
      options={[{ value: '', label: any }, ...options]}
      disabled={options.length === 0 && !value}
      value={value}
      onChange={onChange}
    />
  );
}

export function ClearFilters({ onClick }: { readonly onClick: () => void }) {
  return (
    <Button size="small" variant="ghost" onClick={onClick}>
      Clear filters
    </Button>
  );
}
