import { happening as en } from './en/meeting/happening';
import type { Language } from './languages';
import { happening as sw } from './sw/meeting/happening';

/** The few words for plans that the feed's strip needs. */
export const happeningMessagesFor = (language: Language) => ({ en, sw })[language];
