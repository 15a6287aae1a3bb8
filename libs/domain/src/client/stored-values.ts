import type { KeyValueStorage } from './platform';

// Storage may be blocked, full or corrupt. It only saves time, so each of those reads as "nothing".

export const STORAGE_KEYS = [
  'userData',
  'justSignedUp',
  'chosenArea',
  'lastPosition',
  'recentSearches',
  'offlineCopy',
  'outbox',
] as const;
/** The others belong to the device, and outlive a session. */
type StorageKey =
  | (typeof STORAGE_KEYS)[number]
  | 'clockLead'
  | 'hasSignedIn'
  | 'owedSignOut'
  | 'pushOfferDismissed'
  | `backOffice ${string}`;

export async function readStored<Value>(
  storage: KeyValueStorage,
  key: StorageKey,
  isValid: (value: Record<string, unknown>) => boolean,
): Promise<Value | null> {
  try {
    const value: unknown = JSON.parse((await storage.getItem(key)) ?? 'null');
    const isObject = typeof value === 'object' && value !== null;
    return isObject && isValid({ ...value }) ? (value as Value) : null;
  } catch {
    return null;
  }
}

/** Null removes the key. */
export async function writeStored(storage: KeyValueStorage, key: StorageKey, value: object | null) {
  try {
    await (value ? storage.setItem(key, JSON.stringify(value)) : storage.removeItem(key));
  } catch (error) {
    console.warn(`Could not store ${key}`, error);
  }
}
