import type * as english from '../../en/business/voice';

export const voice: typeof english.voice = {};

export const voiceServer: typeof english.voiceServer = {};
