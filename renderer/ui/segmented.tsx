import { RadioGroup } from 'radix-ui';
import type { Option } from './fields';
import { handleKeyDown } from './shortcuts';

interface SegmentedProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  readonly onChange: (value: Value) => void;
}

/** One choice of a few, all in view. To a screen reader and to tests it is a group of radios. */
export function Segmented<Value extends string>({ label, value, options, onChange }: SegmentedProps<Value>) {
  return (
    <RadioGroup.Root
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(next) => onChange(next as Value)}
      // Radix cancels every Enter on a radio, which would hide Ctrl+Enter from the shortcuts.
      onKeyDownCapture={(event) => event.key === 'Enter' && handleKeyDown(event.nativeEvent)}
    >
      {options.map((option) => (
        <RadioGroup.Item key={option.value} value={option.value}>
          {option.label}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
