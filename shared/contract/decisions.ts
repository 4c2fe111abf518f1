export const decisionsMethods = {};
