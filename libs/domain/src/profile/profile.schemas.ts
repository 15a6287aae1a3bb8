import { object } from 'yup';
import { usernameField } from '../auth/auth-forms';
import {
  coordinateFields,
  flagField,
  idField,
  latitudeField,
  longitudeField,
  textField,
} from '../contracts/fields';
import { limits } from '../limits';
import { accountSchema } from './account';

export const createAccount = {
  body: object({
    uid: idField(),
    username: usernameField(),
    profession: textField(limits.professionLength),
    about: textField(limits.aboutLength),
    city: textField(limits.cityLength),
    latitude: latitudeField().nullable(),
    longitude: longitudeField().nullable(),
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
