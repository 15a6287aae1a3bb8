import { conversations as en } from './en/meeting/conversations';
import type { Language } from './languages';
import { conversations as sw } from './sw/meeting/conversations';

/** The words for conversations. Apart, so that no first screen loads them. */
export const conversationMessagesFor = (language: Language) => ({ en, sw })[language];
