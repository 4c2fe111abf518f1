const screenNames = [
  'garden',
  'review',
  'prune',
  'timeline',
  'decisions',
  'files',
  'agents',
  'projects',
  'compost',
  'settings',
  'sync',
  'summary',
  'wizard',
  'welcome',
] as const;

export type ScreenName = (typeof screenNames)[number];

/** A parameter that is undefined, null or empty is left out of the address. */
export type RouteParameters = Readonly<Record<string, string | undefined | null>>;

export interface Route {
  readonly screen: ScreenName;
  readonly params: Readonly<Record<string, string | undefined>>;
}

/** Reads `#/review?item=…`. Anything unknown is the garden. */
export function parseRoute(hash: string): Route {
  const [, name, query] = /^#\/(\w+)(?:\?(.*))?$/s.exec(hash) ?? [];
  const screen = screenNames.find((known) => known === name);
  return screen ? { screen, params: Object.fromEntries(new URLSearchParams(query)) } : { screen: 'garden', params: {} };
}

export function hrefOf(screen: ScreenName, params: RouteParameters = {}): string {
  const given = Object.entries(params).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `#/${screen}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}
