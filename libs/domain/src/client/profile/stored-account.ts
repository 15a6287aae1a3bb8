import type { Account } from '../../profile/account';
import type { KeyValueStorage } from '../platform';
import { readStored } from '../stored-values';

const isText = (value: unknown) => typeof value === 'string';
const isFlag = (value: unknown) => typeof value === 'boolean';
const isDegrees = (value: unknown) => value === null || typeof value === 'number';

// Not the Yup schema, which would put Yup on the first screen. The type keeps the two in step.
const checks: Record<keyof Account, (value: unknown) => boolean> = {
  _id: isText,
  uid: isText,
  username: isText,
  email: isText,
  profileimage: isText,
  profession: isText,
  about: isText,
  city: isText,
  latitude: isDegrees,
  longitude: isDegrees,
  isOnline: isFlag,
  isVerified: isFlag,
  isHidden: isFlag,
  isDemo: isFlag,
  lastActiveTimeStamp: isText,
  friends: Array.isArray,
};

/** `userData`, if it is whole and belongs to `uid`. */
export const readStoredAccount = (storage: KeyValueStorage, uid: string) =>
  readStored<Account>(
    storage,
    'userData',
    (stored) =>
      stored.uid === uid && Object.entries(checks).every(([field, check]) => check(stored[field])),
  );
