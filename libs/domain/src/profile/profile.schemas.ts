import { mixed, object, string } from 'yup';
import { returnToField, usernameField } from '../auth/auth-forms';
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
import { messages } from '../messages/messages';
import { accountSchema } from './account';
import { deletionForm } from './profile-forms';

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
    username: ifGiven(limits.usernameLength, messages.auth.usernameRequired),
    profession: ifGiven(limits.professionLength, messages.profile.professionRequired),
    about: ifGiven(limits.aboutLength, messages.profile.aboutRequired),
    profileimage: mixed(isPhoto).typeError(messages.profile.notPhotoAddress),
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
