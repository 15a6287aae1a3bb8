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
  privacy: '/privacy',
  listBusiness: '/biz/apply',
  home: '/home',
  explore: '/explore',
  favorites: '/favorites',
  community: '/community',
  notifications: '/notifications',
  profile: '/profile',
  myDeals: '/my-deals',
  alerts: '/alerts',
  friends: '/community?tab=friends',
  conversations: '/messages',
  conversation: (id: string) => `/messages/${segment(id)}`,
  friendLink: (code: string) => `/add/${segment(code)}`,
  browse: '/deals',
  areaDeals: (areaSlug: string, categorySlug?: string) =>
    `/deals/${segment(areaSlug)}${categorySlug ? `/${categorySlug}` : ''}`,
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

/** Whether a page to return to is a public page, or a deal's, a business's, a group's or a friend's link, which a new user is not made to leave. */
export const isOfferPath = (path: string | null | undefined) =>
  /^\/(explore|business|groups|add|deals|d|b)\/[^/?]/.test(path ?? '');

/** The panels of the login screen, as its `?panel=` names them. */
export const LoginPanel = { login: 0, signUp: 1, reset: 2 } as const;
/** The panels of the login screen, as its `?panel=` names them. */
export type LoginPanel = (typeof LoginPanel)[keyof typeof LoginPanel];
