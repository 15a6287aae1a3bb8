export const page = {};

export const pageServer = {};
