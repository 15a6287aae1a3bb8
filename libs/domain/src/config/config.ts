import type { Config } from './config.schemas';

export const FEATURES = ['groups', 'reviews', 'alerts', 'map', 'share'] as const;
export type Feature = (typeof FEATURES)[number];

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
