import { type Messages, messages as en } from './en/catalogue';
import { groupServerMessages as enGroups } from './group-server-messages';
import type { Language } from './languages';
import { serverMessages as enServer } from './server-messages';
import { swahili as sw } from './sw/catalogue';
import { groupServerMessages as swGroups } from './sw/group-server-messages';
import { serverMessages as swServer } from './sw/server-messages';

/** Everything that only the server says, in one language. */
export type ServerMessages = typeof enServer & { groups: typeof enGroups };

/** A client's words. It bundles every language. */
export const messagesFor = (language: Language): Messages => ({ en, sw })[language];

/** The server's own words. */
export const serverMessagesFor = (language: Language): ServerMessages =>
  language === 'sw' ? { ...swServer, groups: swGroups } : { ...enServer, groups: enGroups };
