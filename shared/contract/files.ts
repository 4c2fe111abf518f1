export const filesMethods = {};
