import type { Transport } from '../client/api/send';
import type { KeyValueStorage, Platform } from '../client/platform';
import type { BusinessMessages } from '../messages/en/business/catalogue';
import type { Language } from '../messages/languages';

/** All that the back office needs from the app around it. */
export interface BusinessPlatform extends Pick<Platform, 'baseUrl' | 'storage' | 'getLocation'> {
  /** A business's app, or the operator's console. */
  office: 'staff' | 'operator';
  /** Where the session's token is kept. A browser gives none, and holds it in a cookie. */
  tokenStorage?: KeyValueStorage;
  /** The words that the store starts with. English unless given. */
  messages?: BusinessMessages;
  /** In place of `fetch`. */
  transport?: Transport;
  /** A `fetch` that tells how much of its body has left. Without it an upload shows no progress. */
  fetchWithProgress?(onProgress: (fraction: number) => void): Transport;
}

/** What the store's thunks are handed. */
export type BusinessContext = BusinessPlatform & { messages: BusinessMessages };

/** Downloads the back office's words in a language other than English. */
export const loadBusinessTranslation = async (
  language: Exclude<Language, 'en'>,
): Promise<BusinessMessages> =>
  ({ sw: async () => (await import('../messages/sw/business/catalogue')).swahili })[language]();
