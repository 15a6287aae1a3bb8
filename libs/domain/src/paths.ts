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
  favorite: (id: string) => `/favorites/${segment(id)}`,
  person: (id: string) => `/community/${segment(id)}`,
  mobilePerson: (id: string) => `/mobile/community/${segment(id)}`,
  personalInfo: (username: string) => `/profile/${segment(username)}`,
  editProfile: (id: string, uid: string) => `/profile/update/${segment(id)}/${segment(uid)}`,
  support: '/profile/support',
} as const;
