export const projectsMethods = {};
