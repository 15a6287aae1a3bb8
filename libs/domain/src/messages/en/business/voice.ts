export const voice = {};

export const voiceServer = {};
