// Apart from the method table, so that the window can load these without zod.

/** From what costs an agent most to what costs it nothing. */
export const roleNames = ['loaded', 'notes', 'skill', 'record', 'document'] as const;
