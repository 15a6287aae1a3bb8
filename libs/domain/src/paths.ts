const segment = encodeURIComponent;

/** The web app's addresses. The server uses them for links in mail and notifications. */
export const paths = {
  landing: '/',
  login: '/login',
  resetPassword: '/reset-password',
  confirmEmail: '/confirm-email',
  terms: '/terms',
  home: '/home',
  explore: '/explore',
  favorites: '/favorites',
  community: '/community',
  notifications: '/notifications',
  profile: '/profile',
  business: (id: string) => `/business/${segment(id)}`,
  deal: (id: string) => `/explore/${segment(id)}`,
} as const;
