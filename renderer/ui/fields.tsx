import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { groupBy } from '#shared/collections';

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers alone, as in a toolbar. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string;
  readonly className?: string;
}

type FieldProps<Tag extends 'input' | 'textarea' | 'select', Value = string> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & {
    readonly value: Value;
    readonly onChange: (value: Value) => void;
  };

/** Splits a field's props into those of its control and the label and hint that go round it. */
function useField<Rest>({ label, hideLabel, hint, error, className = '', ...rest }: Labelled & Rest) {
  const id = useId();
  const note = error ?? hint;
  const control = {
    ...rest,
    id,
    className: 'input',
    'aria-invalid': error ? true : undefined,
    'aria-describedby': note ? `${id}note` : undefined,
  };
  const frame = (children: ReactNode) => (
    <div className={`field ${className}`}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children}
      {note && (
        <p id={`${id}note`} className={error ? 'small field-error' : 'small muted'}>
          {note}
        </p>
      )}
    </div>
  );
  return { control, frame };
}

export function TextField({ onChange, ...props }: FieldProps<'input'>) {
  const { control, frame } = useField(props);
  return frame(<input autoComplete="off" {...control} onChange={(event) => onChange(event.target.value)} />);
}

export function TextArea({ onChange, ...props }: FieldProps<'textarea'>) {
  const { control, frame } = useField(props);
  return frame(<textarea rows={3} {...control} onChange={(event) => onChange(event.target.value)} />);
}

export interface Option<Value extends string> {
  readonly value: Value;
  readonly label: string;
  /** Options with the same group stand under it. */
  readonly group?: string;
}

export function Select<Value extends string>({
  onChange,
  options,
  ...props
}: FieldProps<'select', Value> & { readonly options: readonly Option<Value>[] }) {
  const { control, frame } = useField<Omit<FieldProps<'select'>, 'onChange'>>(props);
  return frame(
    <div className="select">
      <select {...control} onChange={(event) => onChange(event.target.value as Value)}>
        {[...groupBy(options, ({ group }) => group)].map(([group, own]) => {
          const items = own.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ));
          return group ? (
            <optgroup key={group} label={group}>
              {items}
            </optgroup>
          ) : (
            items
          );
        })}
      </select>
      <ChevronDown />
    </div>,
  );
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: ReactNode;
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hideLabel, hint, onChange, ...rest }: CheckboxProps) {
  const id = useId();
  return (
    <div className="checkbox">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}note` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {hint && (
        <p id={`${id}note`} className="small muted">
          {hint}
        </p>
      )}
    </div>
  );
}
