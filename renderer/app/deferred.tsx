import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';

export type Deferred = ComponentType<{ readonly placeholder?: ReactNode }> & { readonly preload: () => void };

/** A component whose code loads on first use. React's `lazy` would hold each one back for 300 ms once it has shown a fallback. */
export function deferred(load: () => Promise<ComponentType>): Deferred {
  const useCode = create<{ Loaded?: ComponentType; error?: unknown }>(() => ({}));
  let loading: Promise<void> | undefined;
  function preload(): void {
    loading ??= load().then(
      (Loaded) => useCode.setState({ Loaded }),
      (error) => useCode.setState({ error }),
    );
  }
  function DeferredComponent({ placeholder }: { readonly placeholder?: ReactNode }) {
    const { Loaded, error } = useCode();
    useEffect(() => preload(), []);
    if (error) throw error;
    return Loaded ? <Loaded /> : placeholder;
  }
  return Object.assign(DeferredComponent, { preload });
}
