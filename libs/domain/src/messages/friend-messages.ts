import { friends as en } from './en/meeting/friends';
import type { Language } from './languages';
import { friends as sw } from './sw/meeting/friends';

/** The words for friends and requests. Apart, so that no first screen loads them. */
export const friendMessagesFor = (language: Language) => ({ en, sw })[language];
