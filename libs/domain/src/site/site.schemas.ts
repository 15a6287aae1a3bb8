import { array, type InferType, object, string } from 'yup';
import { acknowledgement, textField } from '../contracts/fields';
import { limits } from '../limits';
import { fields } from '../messages/en/core';
import { FEATURES } from './config';

/** What Firebase's client SDK needs. None of it is secret. */
export const firebaseConfig = object({
  projectId: string().defined(),
  apiKey: string().defined(),
  emulatorUrl: string(),
});

export type FirebaseConfig = InferType<typeof firebaseConfig>;

const config = object({
  identity: object({
    provider: string()
      .oneOf(['built-in', 'firebase'] as const)
      .defined(),
    firebase: firebaseConfig.default(undefined).optional(),
  }),
  features: array(string().oneOf(FEATURES).defined()).defined(),
  links: object({
    appStore: string().defined(),
    youtube: string().defined(),
    instagram: string().defined(),
    facebook: string().defined(),
    terms: string().defined(),
    supportWhatsapp: string().defined(),
    supportEmail: string().defined(),
  }),
  /** The map's background. `url` holds `{z}`, `{x}` and `{y}`. Null when there is none. */
  tiles: object({
    url: string().defined(),
    attribution: string().defined(),
    attributionUrl: string().defined(),
  }).nullable(),
  /** The `applicationServerKey` for a push subscription. Absent while `friends` is off. */
  pushKey: string(),
  /** The demo account's login, while the demo is on. */
  demo: object({ email: string().defined(), password: string().defined() }).nullable(),
});

/** The operator's settings that a client needs. */
export type Config = InferType<typeof config>;

export const getConfig = { answer: config };

const USERNAME_MIN_LENGTH = 6;

/** The contact form. */
export const contactForm = object({
  username: textField(limits.usernameLength)
    .required(fields.usernameTooShort)
    .min(USERNAME_MIN_LENGTH, fields.usernameTooShort),
  email: textField(limits.emailLength)
    .required(fields.invalidEmail)
    .matches(/\S@\S/, fields.invalidEmail),
  message: textField(limits.contactMessageLength).required(fields.required),
});

/** What the contact form sends. */
export type ContactMessage = InferType<typeof contactForm>;

export const sendContactMessage = { body: contactForm, answer: acknowledgement() };

export const getOpenApi = { answer: object({ openapi: string().defined() }) };
