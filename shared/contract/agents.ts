export const agentsMethods = {};
