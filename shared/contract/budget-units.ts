// Apart from the method table, so that the window can load these without zod.

export const budgetUnits = ['characters', 'lines', 'tokens', 'bytes'] as const;
