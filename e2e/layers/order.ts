const inside = (parent: string, names: string) => names.split(' ').map((name) => `${parent}/${name}`);

/** In each list, a folder may import only itself and those before it. `shared` alone is the files at its top. */
export const ORDER: Readonly<Record<string, readonly string[]>> = {
  shared: [
    'shared',
    ...inside(
      'shared',
      'markdown safety diff format archive decisions journal sessions contract roles health recall lessons assistant hosts',
    ),
  ],
  'electron/core': [
    'electron/core/base',
    ...inside('electron/core/storage', 'git ledger memory history'),
    ...inside('electron/core/model', 'projects records pending compost roles scopes compare sessions'),
    ...inside(
      'electron/core/actions',
      'review files roles sync decisions lessons health curate scopes consolidate journal projects project-files agents sessions assistant demo',
    ),
    ...inside('electron/core/views', 'status timeline search garden summary'),
    'electron/core/app',
  ],
  renderer: [
    ...inside('renderer', 'client ui diff editor assistant sessions scopes lessons'),
    ...inside('renderer', 'review health sync agents decisions timeline projects files garden compost prune search'),
    ...inside('renderer', 'summary settings wizard welcome app'),
    'renderer',
  ],
};

/** All that the hosts, which are the rest of `electron/`, may import from the core. */
export const DOORS = ['electron/core/app/core', 'electron/core/app/quick', 'electron/core/base'];
