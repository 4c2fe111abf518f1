export const journalMethods = {};
