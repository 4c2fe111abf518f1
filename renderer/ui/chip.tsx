import type { ComponentProps } from 'react';

interface ChipProps extends Omit<ComponentProps<'button'>, 'className'> {
  readonly pressed?: boolean;
}

/** A filter or a choice where it has `onClick`, and otherwise a label. */
export function Chip({ pressed, ...rest }: ChipProps) {
  if (rest.onClick) return <button type="button" className="chip" aria-pressed={pressed} {...rest} />;
  return (
    <span className="chip" title={rest.title}>
      {rest.children}
    </span>
  );
}
