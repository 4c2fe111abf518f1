import { create } from 'zustand';
import { onEvent } from './client';
import { hrefOf, parseRoute, type Route, type RouteParameters, type ScreenName } from './route';

export { hrefOf };

/** The screen and its parameters. It is a zustand store, so it takes a selector and has `getState`. */
export const useRoute = create<Route>(() => parseRoute(location.hash));

const follow = () => useRoute.setState(parseRoute(location.hash));

function visit(hash: string): void {
  if (hash !== location.hash) history.pushState(null, '', hash);
  follow();
}

addEventListener('hashchange', follow);
onEvent('navigate', ({ hash }) => visit(hash));

/** Goes somewhere, as a step that Back returns from. */
export function navigate(screen: ScreenName, params?: RouteParameters): void {
  visit(hrefOf(screen, params));
}

/** Changes some of this screen's parameters, such as a selection or a filter, without a step in the history. */
export function setParams(change: RouteParameters): void {
  const { screen, params } = useRoute.getState();
  history.replaceState(null, '', hrefOf(screen, { ...params, ...change }));
  follow();
}
