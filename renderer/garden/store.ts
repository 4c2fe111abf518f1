import { create } from 'zustand';
import type { Role } from '#shared/contract/roles';
import { isProjectEntry } from '#shared/contract/project-entry';
import { setParams } from '../client/router';
import { type Filter, NO_FILTER } from './filter';
import { FOLDED_ROLES } from '#shared/roles/folding';

interface GardenState {
  readonly view: 'picture' | 'list';
  /** Null until the person zooms: the garden then picks what suits its size. */
  readonly zoom: number | null;
  /** The plant that is shown alone. */
  readonly openFile: string | null;
  /** What is shown of that plant, if it is a project's own file. */
  readonly page: 'entries' | 'text' | 'history';
  readonly folded: readonly Role[];
  readonly showsProjects: boolean;
  /** A role that has just been unfolded, until its first bed is in view. */
  readonly arriving: Role | null;
  /** A past day, or null for today. */
  readonly day: string | null;
  readonly filter: Filter;
  readonly selected: string | null;
  readonly basket: ReadonlySet<string>;
  /** What a plain click on a leaf does. */
  readonly tool: 'read' | 'pick';
}

export const useGarden = create<GardenState>(() => ({
  view: 'picture',
  zoom: null,
  openFile: null,
  page: 'entries',
  folded: FOLDED_ROLES,
  showsProjects: true,
  arriving: null,
  day: null,
  filter: NO_FILTER,
  selected: null,
  basket: new Set(),
  tool: 'read',
}));

export const select = (selected: string | null) => useGarden.setState({ selected });
export const openPlant = (openFile: string | null) => useGarden.setState({ openFile, page: 'entries' });
export const showDay = (day: string | null) => useGarden.setState({ day });
export const emptyBasket = () => useGarden.setState({ basket: new Set() });

/** The editor has keys of its own, so no entry stays selected beside it. */
export function openPage(openFile: string, page: GardenState['page'], line?: number): void {
  setParams({ line: line ? String(line) : null, commit: null });
  useGarden.setState({ openFile, page, selected: null });
}

export function toggleFolded(role: Role): void {
  useGarden.setState(({ folded }) =>
    folded.includes(role)
      ? { folded: folded.filter((other) => other !== role), arriving: role, openFile: null }
      : { folded: [...folded, role], arriving: null },
  );
}

export function changeFilter(change: Partial<Filter>): void {
  useGarden.setState(({ filter }) => ({ filter: { ...filter, ...change } }));
}

/** The past can be looked at but not pruned, and the basket acts on the memory alone. */
export function addToBasket(ids: readonly string[]): void {
  const ofMemory = ids.filter((id) => !isProjectEntry(id));
  useGarden.setState(({ basket, day }) => (day ? {} : { basket: new Set([...basket, ...ofMemory]) }));
}

export function toggleInBasket(id: string): void {
  const { basket } = useGarden.getState();
  if (basket.has(id)) useGarden.setState({ basket: new Set([...basket].filter((other) => other !== id)) });
  else addToBasket([id]);
}

export function clickLeaf(id: string, keys: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>): void {
  const { basket, selected, tool } = useGarden.getState();
  // As in a file manager, the first shift-click extends what was clicked before it.
  if (keys.shiftKey && basket.size === 0 && selected && selected !== id) addToBasket([selected]);
  if (keys.shiftKey || keys.ctrlKey || keys.metaKey || tool === 'pick') toggleInBasket(id);
  select(id);
}
