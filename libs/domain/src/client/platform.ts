import type { Coordinates } from '../region/coordinates';
import type { Transport } from './api/send';
import type { IdentityProvider } from './auth/identity-provider';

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
   * Any other is a denial, and its message is shown.
   */
  getLocation(): Promise<Coordinates>;
  /** In place of `fetch`, for an app that has some answers before they are asked for. */
  transport?: Transport;
  /** A `fetch` that tells how much of its body has left. Without it an upload shows no progress. */
  fetchWithProgress?(onProgress: (fraction: number) => void): Transport;
}
