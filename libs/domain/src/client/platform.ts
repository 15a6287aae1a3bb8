import type { Credentials, SignUpDetails } from '../auth/auth-forms';
import type { Messages } from '../messages/en/catalogue';
import type { Coordinates } from '../region/coordinates';
import type { Transport } from './api/send';
import type { Outbox } from './conversations/outbox';

/** A user as their identity provider knows them. */
export interface Identity {
  uid: string;
  email: string;
  name: string;
}

/**
 * Who the user is, whatever service says so. A refusal is a `FailureError` with a code such as
 * `invalid-credential`, `user-disabled` or `email-taken`. The store passes each
 * step the `messages` to word it in.
 */
export interface IdentityProvider {
  /** Whoever is still signed in from before. `announcedUid` is who another tab says signed in. */
  restore(announcedUid?: string, messages?: Messages): Promise<Identity | null>;
  /** Leaves the new user signed in, so that their profile can be made. */
  signUp(details: SignUpDetails, messages?: Messages): Promise<Identity>;
  signIn(credentials: Credentials, messages?: Messages): Promise<Identity>;
  signOut(): Promise<void>;
  sendPasswordReset(email: string, messages?: Messages): Promise<void>;
  resetPassword(token: string, password: string, messages?: Messages): Promise<void>;
  /** Proves afresh who the user is. The result goes in the body of the call that needs the proof. */
  reauthenticate(password: string, messages?: Messages): Promise<{ password?: string }>;
  /** The bearer token for a request, or null where a cookie carries the session. */
  getToken(messages?: Messages): Promise<string | null>;
}

/** `localStorage` and React Native's `AsyncStorage` both fit. Any of its calls may throw. */
export interface KeyValueStorage {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): void | Promise<void>;
  removeItem(key: string): void | Promise<void>;
}

/** All that the library needs from the app around it. */
export interface Platform {
  /** The server's origin, such as `https://deals.example`. Empty for the page's own. */
  baseUrl: string;
  identity: IdentityProvider;
  storage: KeyValueStorage;
  /**
   * May never settle. A rejection with the Geolocation API's `code` 2 or 3 keeps the last position.
   * Any other is a denial, and its message is shown: for code 1, only in English.
   */
  getLocation(): Promise<Coordinates>;
  /** The words that the store starts with. English unless given. */
  messages?: Messages;
  /** In place of `fetch`, for an app that has some answers before they are asked for. */
  transport?: Transport;
  /** A `fetch` that tells how much of its body has left. Without it an upload shows no progress. */
  fetchWithProgress?(onProgress: (fraction: number) => void): Transport;
}

/** What a store's thunks are handed: its platform, and all that the store keeps outside its state. */
export interface StoreContext extends Platform {
  messages: Messages;
  /** While it is pending, every request waits. */
  hold?: Promise<void>;
  /** By endpoint: the list that is kept for Back. */
  keptLists: Record<string, { unsubscribe(): void }>;
  /** Made when messages are first needed. */
  outbox?: Outbox;
  /** The cache holds what a visitor is told, which a shopper must ask for again. */
  hasVisitorAnswers?: boolean;
  /** Set only where storage fails. */
  isSignOutOwed?: boolean;
}
