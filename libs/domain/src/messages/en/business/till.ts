export const till = {};

export const tillServer = {};
