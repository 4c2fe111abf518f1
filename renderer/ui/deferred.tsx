import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { Loading } from './states';

/** Code that loads on first use. React's `lazy` would hold it back for 300 ms once it has shown a fallback. */
export function deferred<Code>(load: () => Promise<Code>) {
  const useCode = create<{ code?: Code; error?: unknown }>(() => ({}));
  let loading: Promise<void> | undefined;
  function preload(): void {
    loading ??= load().then(
      (code) => useCode.setState({ code }),
      (error) => useCode.setState({ error }),
    );
  }

  /** One component of the code, with what stands in its place until then. */
  function component<Props extends object>(
    pick: (code: Code) => ComponentType<Props>,
    fallback: ReactNode = <Loading />,
  ): ComponentType<Props> {
    return function Deferred(props) {
      const { code, error } = useCode();
      useEffect(() => preload(), []);
      if (error) throw error;
      const Loaded = code && pick(code);
      // oxlint-disable-next-line react/static-components -- it is a module's export, and the same at each render
      return Loaded ? <Loaded {...props} /> : fallback;
    };
  }

  return { preload, component, useIsPending: () => useCode(({ code, error }) => !code && !error) };
}
