export const gardenMethods = {};
