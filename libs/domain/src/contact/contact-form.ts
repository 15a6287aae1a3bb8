import { type InferType, object } from 'yup';
import { textField } from '../contracts/fields';
import { limits } from '../limits';
import { messages } from '../messages/messages';

const USERNAME_MIN_LENGTH = 6;

export const contactForm = object({
  username: textField(limits.usernameLength)
    .required(messages.contact.usernameTooShort)
    .min(USERNAME_MIN_LENGTH, messages.contact.usernameTooShort),
  email: textField(limits.emailLength)
    .required(messages.fields.invalidEmail)
    .matches(/\S@\S/, messages.fields.invalidEmail),
  message: textField(limits.contactMessageLength).required(messages.fields.required),
});

export type ContactMessage = InferType<typeof contactForm>;
