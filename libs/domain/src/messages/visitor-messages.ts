import { visitors as en } from './en/visitors';
import type { Language } from './languages';
import { visitors as sw } from './sw/visitors';

/** The words of the public pages. Apart, so that a shopper's first screen does not load them. */
export const visitorMessagesFor = (language: Language) => ({ en, sw })[language];
