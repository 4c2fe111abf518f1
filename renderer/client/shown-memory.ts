import { create } from 'zustand';

/** The folder of the memory that this page has shown, once it has shown one. */
export const useShownMemory = create<string | null>(() => null);

/** Selections, baskets and cached answers belong to one memory, so another memory gets a fresh page. */
export function noteShownMemory(folder: string): void {
  const before = useShownMemory.getState();
  if (before === null) useShownMemory.setState(folder, true);
  else if (before !== folder) location.reload();
}
