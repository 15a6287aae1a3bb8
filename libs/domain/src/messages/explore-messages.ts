import { explore as en } from './en/explore';
import type { Language } from './languages';
import { explore as sw } from './sw/explore';

/** The words for search. Apart, so that no first screen loads them. */
export const exploreMessagesFor = (language: Language) => ({ en, sw })[language];
