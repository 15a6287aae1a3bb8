import { news as en } from './en/news';
import type { Language } from './languages';
import { news as sw } from './sw/news';

/** The words for a business's updates and replies. Apart, so that no first screen loads them. */
export const newsMessagesFor = (language: Language) => ({ en, sw })[language];
