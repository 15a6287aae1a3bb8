import { array, boolean, type InferType, mixed, number, object, string } from 'yup';
import { returnToField, signInForm, usernameField } from '../auth/auth-forms';
import {
  acknowledgement,
  coordinateFields,
  flagField,
  idField,
  latitudeField,
  longitudeField,
  textField,
} from '../contracts/fields';
import { limits } from '../limits';
import { fields } from '../messages/en/core';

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

/** The signed-in user's own record. */
export type Account = InferType<typeof accountSchema>;

/** The form that edits a profile. */
export const profileForm = object({
  username: usernameField(),
  profession: textField(limits.professionLength).required(fields.professionRequired),
  about: textField(limits.aboutLength).required(fields.aboutRequired),
});

/** The form that confirms the deletion of an account. */
export const deletionForm = signInForm.pick(['password']);

/** What a user writes about themselves. */
export type ProfileDetails = InferType<typeof profileForm>;

export const createAccount = {
  body: object({
    uid: idField(),
    username: usernameField(),
    profession: textField(limits.professionLength),
    about: textField(limits.aboutLength),
    city: textField(limits.cityLength),
    latitude: latitudeField().nullable(),
    longitude: longitudeField().nullable(),
    returnTo: returnToField(),
    // Part of the record that clients send, but the server decides them.
    email: textField(limits.emailLength),
    profileimage: textField(2000),
    isOnline: flagField(),
    lastActiveTimeStamp: textField(40),
  }),
  answer: accountSchema,
};

export const getAccount = { params: object({ uid: idField() }), answer: accountSchema };

export const setPosition = { body: object(coordinateFields()), answer: accountSchema };

const imageItem = object({ url: string().defined(), public_Id: string().defined() });

/** A photo's address, alone or as the item that its upload answered. */
const isPhoto = (value: unknown): value is string | { url: string } =>
  typeof value === 'string' ||
  (typeof value === 'object' && value !== null && 'url' in value && typeof value.url === 'string');

/** May be left out, which keeps what is stored, but may not be empty. */
const ifGiven = (maxLength: number, message: string) =>
  textField(maxLength).nonNullable(message).min(1, message);

export const editProfile = {
  params: object({ id: idField() }),
  body: object({
    username: ifGiven(limits.usernameLength, fields.usernameRequired),
    profession: ifGiven(limits.professionLength, fields.professionRequired),
    about: ifGiven(limits.aboutLength, fields.aboutRequired),
    profileimage: mixed(isPhoto).typeError(fields.notPhotoAddress),
    // Clients send it empty, and it is not stored.
    phonenumber: textField(40),
  }),
  answer: object({ data: accountSchema }),
};

export const uploadPhoto = {
  params: object({ uid: idField(), filename: textField(limits.filenameLength).required() }),
  answer: imageItem,
};

export const setHidden = {
  body: object({ isHidden: flagField().required() }),
  answer: accountSchema,
};

export const exportAccount = {
  answer: object({
    exportedAt: string().defined(),
    /** The photo as a `data:` address, so that it outlives the account. */
    photo: string().nullable().defined(),
    /** Lists of rows, by kind: `users`, `likes`, `reviews` and so on. */
    records: mixed<Record<string, object[]>>().defined(),
  }),
};

export const deleteAccount = {
  body: deletionForm.partial(),
  answer: acknowledgement(),
};
