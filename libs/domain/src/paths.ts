const segment = encodeURIComponent;

// As a segment of their own, these would lead to the support page or out of the folder.
const RESERVED_NAME = /^(support|\.\.?)$/i;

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
  myDeals: '/my-deals',
  alerts: '/alerts',
  sharedDeal: (id: string) => `/d/${segment(id)}`,
  sharedBusiness: (id: string) => `/b/${segment(id)}`,
  group: (id: string) => `/groups/${segment(id)}`,
  invitation: (id: string) => `/invite/${segment(id)}`,
  voucher: (id: string) => `/vouchers/${segment(id)}`,
  business: (id: string) => `/business/${segment(id)}`,
  deal: (id: string) => `/explore/${segment(id)}`,
  favorite: (id: string) => `/favorites/${segment(id)}`,
  person: (id: string) => `/community/${segment(id)}`,
  mobilePerson: (id: string) => `/mobile/community/${segment(id)}`,
  personalInfo: (username: string) =>
    `/profile/${RESERVED_NAME.test(username) ? '@' : ''}${segment(username)}`,
  editProfile: (id: string, uid: string) => `/profile/update/${segment(id)}/${segment(uid)}`,
  support: '/profile/support',
} as const;
