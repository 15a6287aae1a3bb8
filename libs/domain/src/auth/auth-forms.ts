import { type InferType, object, string } from 'yup';
import { characterCount, textField } from '../contracts/fields';
import { limits } from '../limits';
import { messages } from '../messages/messages';

const emailField = () =>
  textField(limits.emailLength)
    .lowercase()
    .required(messages.auth.emailRequired)
    .email(messages.fields.invalidEmail)
    .matches(/@.+\..+/, { message: messages.fields.invalidEmail, excludeEmptyString: true });

const newPasswordField = () =>
  string()
    .required(messages.auth.passwordRequired)
    .test('length', messages.auth.passwordLength, (password = '') => {
      const length = characterCount(password);
      return !length || (length >= limits.passwordMinLength && length <= limits.passwordMaxLength);
    });

export const usernameField = () =>
  textField(limits.usernameLength).required(messages.auth.usernameRequired);

/** The page that a confirmation link leads back to. `//host` and `/\host` would lead off the site. */
export const returnToField = () =>
  textField(limits.pathLength).matches(/^\/(?![/\\])[!-~]*$/, messages.auth.notOwnPath);

export const signInForm = object({
  email: emailField(),
  password: string()
    .required(messages.auth.passwordRequired)
    .test(
      'max',
      messages.auth.passwordLength,
      (password) => !password || characterCount(password) <= limits.passwordMaxLength,
    ),
});

export const signUpForm = object({
  username: usernameField(),
  email: emailField(),
  password: newPasswordField(),
});

export const emailForm = object({ email: emailField() });

export const newPasswordForm = object({ password: newPasswordField() });

export const passwordChangeForm = signInForm
  .pick(['password'])
  .shape({ newPassword: newPasswordField() });

export type Credentials = InferType<typeof signInForm>;
export type SignUpDetails = InferType<typeof signUpForm>;
