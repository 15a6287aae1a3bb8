export const conversations = {};

export const conversationsServer = {};
