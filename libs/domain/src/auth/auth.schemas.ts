import { array, boolean, object, string } from 'yup';
import { firebaseConfig } from '../site/site.schemas';
import { acknowledgement, idField } from '../contracts/fields';
import {
  emailForm,
  newPasswordForm,
  passwordChangeForm,
  returnToField,
  signInForm,
  signUpForm,
  usernameField,
} from './auth-forms';

const identity = object({
  id: string().defined(),
  email: string().defined(),
  name: string().defined(),
});
const newSession = object({ token: string().defined(), user: identity });

export const signUp = {
  body: signUpForm.omit(['username']).shape({ name: usernameField() }),
  answer: newSession,
};
export const signIn = { body: signInForm, answer: newSession };
export const getSession = {
  answer: object({
    user: identity.nullable(),
    firebase: firebaseConfig.default(undefined).optional(),
  }),
};
export const signOut = { answer: acknowledgement() };
export const forEmail = { body: emailForm, answer: acknowledgement() };
export const checkPassword = { body: newPasswordForm, answer: acknowledgement() };
export const resetPassword = {
  body: newPasswordForm.shape({ token: idField() }),
  answer: acknowledgement(),
};
export const sendConfirmation = {
  body: object({ returnTo: returnToField() }),
  answer: acknowledgement(),
};
export const forLink = { body: object({ token: idField() }), answer: acknowledgement() };
export const readConfirmation = {
  ...forLink,
  answer: object({
    uid: string().defined(),
    username: string().defined(),
    email: string().defined(),
    isVerified: boolean().defined(),
    /** The page on which the link was asked for. */
    returnTo: string().nullable().defined(),
  }),
};
export const changePassword = {
  body: signInForm
    .pick(['password'])
    .partial()
    .concat(passwordChangeForm.pick(['newPassword'])),
  answer: object({
    /** Firebase ends the caller's own session with the others. */
    isSignedOut: boolean().defined(),
  }),
};
export const listSessions = {
  answer: object({
    sessions: array(
      object({
        _id: string().defined(),
        /** Each is empty when the client did not say. */
        browser: string().defined(),
        system: string().defined(),
        createdAt: string().defined(),
        isCurrent: boolean().defined(),
      }),
    ).defined(),
  }),
};
export const endOtherSession = {
  params: object({ sessionId: idField() }),
  answer: acknowledgement(),
};
