import { create } from 'zustand';

/** What the person has changed of a lesson's suggestions. */
export interface Choices {
  readonly text?: string;
  readonly to?: string;
  /** The name of the skill that it is to become, or null for an entry. */
  readonly skill?: string | null;
}

/** By lesson id, so that typed words outlast a look at another lesson or at a session. */
export const useChoices = create<Readonly<Record<string, Choices | undefined>>>(() => ({}));

export function choose(id: string, choices: Choices): void {
  useChoices.setState((all) => ({ [id]: { ...all[id], ...choices } }));
}
