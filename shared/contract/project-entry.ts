// Apart from the method table, so that the window can load these without zod.

/** The id of an entry in a project's own file opens with this letter, which no id in the memory has. */
export const PROJECT_ENTRY = 'p';
export const isProjectEntry = (id: string) => id.startsWith(PROJECT_ENTRY);
