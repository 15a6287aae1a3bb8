import { type InferType, object } from 'yup';
import { signInForm, usernameField } from '../auth/auth-forms';
import { textField } from '../contracts/fields';
import { limits } from '../limits';
import { messages } from '../messages/messages';

export const profileForm = object({
  username: usernameField(),
  profession: textField(limits.professionLength).required(messages.profile.professionRequired),
  about: textField(limits.aboutLength).required(messages.profile.aboutRequired),
});

export const deletionForm = signInForm.pick(['password']);

export type ProfileDetails = InferType<typeof profileForm>;
