export const posting = {};

export const postingServer = {};
