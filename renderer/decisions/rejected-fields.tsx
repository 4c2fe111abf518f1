import { Plus, X } from 'lucide-react';
import type { RejectedOption } from '#shared/decisions/decision';
import { Button, IconButton } from '../ui/button';
import { TextField } from '../ui/fields';

interface RejectedProps {
  readonly options: readonly RejectedOption[];
  readonly onChange: (options: readonly RejectedOption[]) => void;
  readonly showsErrors: boolean;
}

export function RejectedFields({ options, onChange, showsErrors }: RejectedProps) {
  const change = (at: number, part: Partial<RejectedOption>) =>
    onChange(options.map((each, index) => (index === at ? { ...each, ...part } : each)));
  return (
    <fieldset className="decisions-options">
      <legend>Rejected options</legend>
      {options.map(({ option, reason }, index) => (
        <div key={index}>
          <TextField
            label={`Rejected option ${index + 1}`}
            hideLabel
            placeholder="Option"
            maxLength={300}
            error={showsErrors && !option.trim() && reason.trim() ? 'Name the option.' : undefined}
            value={option}
            onChange={(value) => change(index, { option: value })}
          />
          <TextField
            label={`Reason against option ${index + 1}`}
            hideLabel
            placeholder="Why not"
            value={reason}
            onChange={(value) => change(index, { reason: value })}
          />
          <IconButton
            icon={X}
            label={`Remove option ${index + 1}`}
            onClick={() => onChange(options.filter((_, other) => other !== index))}
          />
        </div>
      ))}
      <Button
        size="small"
        variant="ghost"
        icon={Plus}
        onClick={() => onChange([...options, { option: '', reason: '' }])}
      >
        Add an option
      </Button>
    </fieldset>
  );
}
