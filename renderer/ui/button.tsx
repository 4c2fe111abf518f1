import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Keys } from './keys';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'default' | 'primary' | 'ghost' | 'danger';
  readonly size?: 'normal' | 'small';
  readonly icon?: LucideIcon;
  /** Shown as a hint only: bind it with `useShortcuts`. */
  readonly keys?: string;
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would lose. */
  readonly busy?: boolean;
}

export function Button({
  variant,
  size,
  icon: Icon,
  keys,
  busy,
  className = '',
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      data-size={size}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinner" /> : Icon && <Icon />}
      {children}
      {keys && <Keys keys={keys} />}
    </button>
  );
}

export function IconButton({ label, className = '', ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button variant="ghost" className={`icon-button ${className}`} aria-label={label} title={label} {...rest} />;
}
