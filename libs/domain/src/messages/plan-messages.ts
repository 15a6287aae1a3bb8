import { plans as en } from './en/meeting/plans';
import type { Language } from './languages';
import { plans as sw } from './sw/meeting/plans';

/** The words for plans. Apart, so that no first screen loads them. */
export const planMessagesFor = (language: Language) => ({ en, sw })[language];
