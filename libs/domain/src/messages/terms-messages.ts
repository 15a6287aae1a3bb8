import { terms as en } from './en/terms';
import type { Language } from './languages';
import { terms as sw } from './sw/terms';

/** The words for a deal's hours, conditions and payment. Apart, so that no first screen loads them. */
export const termsMessagesFor = (language: Language) => ({ en, sw })[language];
