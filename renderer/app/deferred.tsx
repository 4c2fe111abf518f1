import { type ComponentType, useEffect } from 'react';
import { create } from 'zustand';
import { Loading } from '../ui/states';

export type Deferred = ComponentType & { readonly preload: () => void };

/** A screen whose code loads on first use. React's `lazy` would hold each one back for 300 ms once it has shown a fallback. */
export function deferred(load: () => Promise<{ Screen: ComponentType }>): Deferred {
  const useCode = create<{ Loaded?: ComponentType; error?: unknown }>(() => ({}));
  let loading: Promise<void> | undefined;
  function preload(): void {
    loading ??= load().then(
      ({ Screen }) => useCode.setState({ Loaded: Screen }),
      (error) => useCode.setState({ error }),
    );
  }
  function DeferredComponent() {
    const { Loaded, error } = useCode();
    useEffect(() => preload(), []);
    if (error) throw error;
    return Loaded ? <Loaded /> : <Loading />;
  }
  return Object.assign(DeferredComponent, { preload });
}
