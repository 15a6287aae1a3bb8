import { array, type InferType, object, string } from 'yup';
import { FEATURES } from './config';

const config = object({
  identity: object({
    provider: string()
      .oneOf(['built-in'] as const)
      .defined(),
  }),
  features: array(string().oneOf(FEATURES).defined()).defined(),
  links: object({
    appStore: string().defined(),
    youtube: string().defined(),
    instagram: string().defined(),
    facebook: string().defined(),
    terms: string().defined(),
  }),
  /** The demo account's login, while the demo is on. */
  demo: object({ email: string().defined(), password: string().defined() }).nullable(),
});

export type Config = InferType<typeof config>;

export const getConfig = { answer: config };
