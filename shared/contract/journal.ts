/** Where a record is kept: in the memory, on this machine only, or in its project's own folder. */
export type Place = 'memory' | 'machine' | 'project';

export interface Written {
  /** Relative to the memory, or absolute outside it. */
  readonly path: string;
  readonly project: string;
  readonly place: Place;
}

export const journalMethods = {};
