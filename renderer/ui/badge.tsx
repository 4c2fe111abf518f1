import type { ComponentProps } from 'react';

export type Tone = 'neutral' | 'accent' | 'warning' | 'danger' | 'info';

interface BadgeProps extends Omit<ComponentProps<'span'>, 'className'> {
  readonly tone?: Tone;
  readonly solid?: boolean;
}

/** A count or a status, in a word or two. */
export function Badge({ tone = 'neutral', solid, ...rest }: BadgeProps) {
  return <span className="badge" data-tone={tone} data-solid={solid || undefined} {...rest} />;
}
