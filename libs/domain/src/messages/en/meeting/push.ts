export const push = {};

export const pushServer = {};
