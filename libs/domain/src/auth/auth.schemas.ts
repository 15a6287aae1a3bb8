import { object, string } from 'yup';
import { firebaseConfig } from '../config/config.schemas';
import { acknowledgement, idField } from '../contracts/fields';
import {
  emailForm,
  newPasswordForm,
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
export const confirmEmail = { body: object({ token: idField() }), answer: acknowledgement() };
