import { array, boolean, type InferType, number, object, string } from 'yup';

/** A user as other users see them. */
export const personSchema = object({
  _id: string().defined(),
  uid: string().defined(),
  username: string().defined(),
  /** Always empty: an email goes only to its owner, in their account. */
  email: string().defined(),
  profileimage: string().defined(),
  profession: string().defined(),
  about: string().defined(),
  isVerified: boolean().defined(),
  isOnline: boolean().defined(),
  friends: array(string().defined()).defined(),
  /** Only in the community list: whole kilometres, to a point on a grid of about 1 km. */
  distanceMetres: number(),
});

export type Person = InferType<typeof personSchema>;
