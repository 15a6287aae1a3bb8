import type { Config } from './site.schemas';

/** What the operator can switch off. */
export const FEATURES = [
  'groups',
  'reviews',
  'alerts',
  'map',
  'share',
  'friends',
  'backoffice',
] as const;
/** One of `FEATURES`. */
export type Feature = (typeof FEATURES)[number];

/** The outside links until the operator sets their own. */
export const defaultLinks = {
  appStore: 'https://play.google.com/store/search?q=Synchronia&c=apps',
  youtube: 'https://www.youtube.com/',
  instagram: 'https://www.instagram.com/',
  facebook: 'https://www.facebook.com/',
  terms: '/terms',
  // Addressed to nobody, until the operator names their own number and mailbox.
  supportWhatsapp: 'https://wa.me/',
  supportEmail: 'mailto:',
};

/** What a client assumes until the server has answered. */
export const DEFAULT_CONFIG: Config = {
  identity: { provider: 'built-in' },
  features: [],
  links: defaultLinks,
  tiles: null,
  demo: null,
};
