import { type Messages, messages as en } from './en/catalogue';
import { type ServerMessages, serverMessages as enServer } from './en/server';
import type { Language } from './languages';
import { swahili as sw } from './sw/catalogue';
import { serverMessages as swServer } from './sw/server';

/** A client's words. It bundles every language. */
export const messagesFor = (language: Language): Messages => ({ en, sw })[language];

/** The words that only the server says. */
export const serverMessagesFor = (language: Language): ServerMessages =>
  ({ en: enServer, sw: swServer })[language];

/** For a page whose script cannot run, and so cannot choose a language. */
export const UNSUPPORTED_MESSAGES = {
  en: {
    noScript: 'Synchronia needs JavaScript. Turn it on, or open this page in Chrome or Firefox.',
    tooOld:
      'This browser is too old for Synchronia. Update it, or open this page in Chrome or Firefox.',
    notStarted:
      'Synchronia has not started. Check your network connection and reload the page. If that does not help, update your browser.',
  },
  sw: {
    noScript:
      'Synchronia inahitaji JavaScript. Iwashe, au fungua ukurasa huu katika Chrome au Firefox.',
    tooOld:
      'Kivinjari hiki ni cha zamani mno kwa Synchronia. Kisasishe, au fungua ukurasa huu katika Chrome au Firefox.',
    notStarted:
      'Synchronia haijaanza. Angalia mtandao wako kisha upakie ukurasa upya. Isiposaidia, sasisha kivinjari chako.',
  },
};
