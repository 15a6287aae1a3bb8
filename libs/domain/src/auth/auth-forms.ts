import { type InferType, object, string } from 'yup';
import { characterCount, textField } from '../contracts/fields';
import { limits } from '../limits';
import { fields } from '../messages/en/core';

export const emailField = () =>
  textField(limits.emailLength)
    .lowercase()
    .required(fields.emailRequired)
    .email(fields.invalidEmail)
    .matches(/@.+\..+/, { message: fields.invalidEmail, excludeEmptyString: true });

const newPasswordField = () =>
  string()
    .required(fields.passwordRequired)
    .test('length', fields.passwordLength, (password = '') => {
      const length = characterCount(password);
      return !length || (length >= limits.passwordMinLength && length <= limits.passwordMaxLength);
    });

export const usernameField = () =>
  textField(limits.usernameLength).required(fields.usernameRequired);

/** The page that a confirmation link leads back to. `//host` and `/\host` would lead off the site. */
export const returnToField = () =>
  textField(limits.pathLength).matches(/^\/(?![/\\])[!-~]*$/, fields.notOwnPath);

/** The login form. */
export const signInForm = object({
  email: emailField(),
  password: string()
    .required(fields.passwordRequired)
    .test(
      'max',
      fields.passwordLength,
      (password) => !password || characterCount(password) <= limits.passwordMaxLength,
    ),
});

/** The sign-up form. */
export const signUpForm = object({
  username: usernameField(),
  email: emailField(),
  password: newPasswordField(),
});

/** The form that asks for a reset link. */
export const emailForm = object({ email: emailField() });

/** The form that a reset link opens. */
export const newPasswordForm = object({ password: newPasswordField() });

/** The form that replaces a known password. */
export const passwordChangeForm = signInForm
  .pick(['password'])
  .shape({ newPassword: newPasswordField() });

/** What signing in takes. */
export type Credentials = InferType<typeof signInForm>;
/** What signing up takes. */
export type SignUpDetails = InferType<typeof signUpForm>;
