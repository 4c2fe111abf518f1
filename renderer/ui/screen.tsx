import { type ReactNode, useId } from 'react';
import { ScrollArea } from './scroll-area';

interface HeaderProps {
  readonly title: ReactNode;
  readonly subtitle?: ReactNode;
  /** Filters and actions, on the right. */
  readonly children?: ReactNode;
}

export function ScreenHeader({ title, subtitle, children }: HeaderProps) {
  return (
    <header className="screen-header">
      <div>
        <h1>{title}</h1>
        {subtitle && <p className="small muted">{subtitle}</p>}
      </div>
      {children && <div className="row wrap">{children}</div>}
    </header>
  );
}

/** The part of a `.screen` that scrolls. */
export function ScreenBody({
  className = '',
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}) {
  return <ScrollArea className={`screen-body ${className}`}>{children}</ScrollArea>;
}

interface SectionProps {
  readonly title: string;
  readonly description?: ReactNode;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A card with a heading, as on the settings screen. */
export function Section({ title, description, actions, children }: SectionProps) {
  const id = useId();
  return (
    <section className="card section" aria-labelledby={id}>
      <div className="row">
        <div className="grow">
          <h2 id={id}>{title}</h2>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
