export const curateMethods = {};
