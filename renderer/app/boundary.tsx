import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { copyText } from '../ui/file-actions';
import { Empty } from '../ui/states';

interface BoundaryProps {
  readonly fallback: (error: Error, retry: () => void) => ReactNode;
  readonly children: ReactNode;
}

class Boundary extends Component<BoundaryProps, { readonly error: Error | null }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render() {
    const { error } = this.state;
    return error ? this.props.fallback(error, () => this.setState({ error: null })) : this.props.children;
  }
}

function crashed(error: Error, retry: () => void) {
  const actions = (
    <>
      <Button variant="primary" onClick={retry}>
        Try again
      </Button>
      <Button onClick={() => location.reload()}>Reload</Button>
      <Button onClick={() => copyText(error.stack ?? error.message)}>Copy details</Button>
    </>
  );
  return (
    <Empty icon={Bug} tone="danger" title="This screen stopped working" actions={actions}>
      <p>Your memory is untouched.</p>
      <code>{error.message}</code>
    </Empty>
  );
}

/** Keeps a bug in a screen from taking the rest of the window along. */
export function Recoverable({ children }: { readonly children: ReactNode }) {
  return <Boundary fallback={crashed}>{children}</Boundary>;
}

/** The same for a small part of the frame, which has no room to explain itself. */
export function Part({ children }: { readonly children: ReactNode }) {
  return (
    <Boundary
      fallback={(error, retry) => (
        <Button size="small" variant="danger" title={error.message} onClick={retry}>
          Restart a failed panel
        </Button>
      )}
    >
      {children}
    </Boundary>
  );
}
