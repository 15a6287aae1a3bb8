import type * as en from '../../en/meeting/conversations';

export const conversations: typeof en.conversations = {};

export const conversationsServer: typeof en.conversationsServer = {};
