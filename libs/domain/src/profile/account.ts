import { array, boolean, type InferType, number, object, string } from 'yup';

/** A user as they alone see themselves. Clients keep it under the storage key `userData`. */
export const accountSchema = object({
  _id: string().defined(),
  uid: string().defined(),
  username: string().defined(),
  email: string().defined(),
  profileimage: string().defined(),
  profession: string().defined(),
  about: string().defined(),
  city: string().defined(),
  latitude: number().nullable().defined(),
  longitude: number().nullable().defined(),
  isOnline: boolean().defined(),
  isVerified: boolean().defined(),
  /** From community and search. */
  isHidden: boolean().defined(),
  isDemo: boolean().defined(),
  lastActiveTimeStamp: string().defined(),
  friends: array(string().defined()).defined(),
});

export type Account = InferType<typeof accountSchema>;
