import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../ui/button';
import { VerdictButton } from '../ui/verdict-guard';
import { ScrollArea } from '../ui/scroll-area';

interface StepFormProps {
  readonly title: string;
  readonly description: ReactNode;
  readonly back: { readonly label: string; readonly run: () => void };
  readonly next: {
    readonly label: string;
    readonly run: () => unknown;
    readonly busy?: boolean;
    readonly disabled?: boolean;
  };
  /** Progress or a failure, kept in view above the buttons. */
  readonly status?: ReactNode;
  readonly children: ReactNode;
}

export function StepForm({ title, description, back, next, status, children }: StepFormProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and with it the focus.
  useEffect(() => heading.current?.focus(), []);
  return (
    <form
      className="card wizard-card"
      onSubmit={(event) => {
        event.preventDefault();
        if (!next.busy) next.run();
      }}
    >
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <p className="muted">{description}</p>
      </header>
      <ScrollArea className="wizard-body stack">{children}</ScrollArea>
      <footer className="stack">
        {status}
        <div className="row">
          <Button variant="ghost" disabled={next.busy} onClick={back.run}>
            {back.label}
          </Button>
          <span className="grow" />
          <VerdictButton type="submit" variant="primary" busy={next.busy} disabled={next.disabled}>
            {next.label}
          </VerdictButton>
        </div>
      </footer>
    </form>
  );
}
