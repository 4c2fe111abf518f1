import type { ReactNode } from 'react';
import { ConsentCard } from './consent-card';

/** An empty state that sessions could fill, with the offer to read them below it while they are off. */
export function EmptyWithConsent({ children }: { readonly children: ReactNode }) {
  return (
    <div className="sessions-empty">
      {children}
      <ConsentCard onlyWhileOff />
    </div>
  );
}
