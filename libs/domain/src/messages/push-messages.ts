import { push as en } from './en/meeting/push';
import type { Language } from './languages';
import { push as sw } from './sw/meeting/push';

/** The words for push and its switches. Apart, so that no first screen loads them. */
export const pushMessagesFor = (language: Language) => ({ en, sw })[language];
