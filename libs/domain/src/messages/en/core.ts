import { formatNumber } from '../../formatting/format-number';
import { limits } from '../../limits';
import type { Language } from '../languages';

export const general = {
  language: 'en' as Language,
  chooseLanguage: 'Language',
  productName: 'Synchronia',
  pageTitle: (page: string) => `${page} · Synchronia`,
  back: 'Back',
  notFound: 'Not found',
  close: 'Close',
  dismiss: 'Dismiss',
  loadingMore: 'Loading more',
  nextPage: 'Next page',
  position: (position: number, count: number) => `${position} of ${count}`,
  retry: 'Retry',
  loading: 'Loading',
  previous: 'Previous',
  next: 'Next',
  carousel: 'carousel',
  networkFailure: 'We could not reach Synchronia. Check your network connection and try again.',
  resultUnknown: 'No answer came, so we do not know if that went through. It is safe to try again.',
  serverFailure: (status: number) => `The server could not answer (error ${status}). Try again.`,
  notFoundTitle: 'Page not found',
  notFoundText: 'There is nothing at this address. The link may be old or mistyped.',
  crashTitle: 'Something went wrong',
  crashText: 'This screen could not be shown. Reloading usually mends it.',
  reload: 'Reload',
  goHome: 'See deals near you',
  busy: 'Just a sec...',
  showPassword: 'Show password',
  hidePassword: 'Hide password',
  discardTitle: 'Discard what you wrote?',
  discardQuestion: 'It has not been sent.',
  discard: 'Discard',
  keepWriting: 'Keep writing',
  offlineTitle: 'You are offline',
  offlineText: 'This screen needs a connection. It will open as soon as you have one.',
};

export const fields = {
  /** What a sentence below calls the field at `path`. */
  name: (path: string) => path,
  missing: (field: string) => `${field} is a required field`,
  invalid: (field: string) => `${field} is not valid`,
  notOneOf: (field: string, values: string) =>
    `${field} must be one of the following values: ${values}`,
  tooShort: (field: string, min: number) => `${field} must be at least ${min} characters`,
  tooLong: (field: string, max: number) =>
    `${field} must be at most ${formatNumber(max)} characters`,
  unstorable: (field: string) => `${field} holds a character that is not text`,
  outOfRange: (field: string, min: number, max: number) =>
    `${field} must be a number from ${formatNumber(min)} to ${formatNumber(max)}`,
  notWhole: (field: string) => `${field} must be a whole number`,
  notFlag: (field: string) => `${field} must be true or false`,
  required: 'This field is required',
  invalidEmail: 'Enter a valid email address',
  passwordLength: `Use ${limits.passwordMinLength} to ${limits.passwordMaxLength} characters`,
  usernameRequired: 'Username is required',
  emailRequired: 'Email is required',
  passwordRequired: 'Password is required',
  notOwnPath: 'returnTo must be a path of this site, such as /home',
  usernameTooShort: 'Username should be at least 6 characters',
  professionRequired: 'Profession is required',
  aboutRequired: 'About is required',
  notPhotoAddress: 'profileimage must be the address of a photo',
  ratingRequired: 'Choose from 1 to 5 stars',
  reasonRequired: 'Choose a reason',
  badRadius: `distance must be that word, or a number of metres from 1 to ${limits.distanceMetres}`,
  notOneAddress: 'Each of images must be one address, with no space or "|" in it',
};

export const landing = {
  title: 'Synchronia · Deals near you in Kenya',
  login: 'Login',
  getStarted: 'Get Started',
  browse: 'Browse deals',
  listBusiness: 'List your business',
  busy: 'just a sec',
  openMenu: 'Open menu',
  closeMenu: 'Close menu',
  menu: 'Menu',
  eyebrow: 'Made for Kenya',
  tagline: 'Next-level business services,',
  taglineEnd: 'right around the corner',
  description:
    'Find deals on food, fitness, travel and more near you. Go solo, or team up with friends and everyone pays less.',
  heroPicture: 'Deals on food, travel and wellness, pinned around a neighbourhood',
  storeBadgeLead: 'Get it on',
  storeBadge: 'Google Play',
  // Deliberate: "SYCHRONIA".
  featuresTitle: 'WITH SYCHRONIA YOU CAN',
  features: {
    explore: {
      title: 'Find it nearby',
      description: 'Explore nearby services, with filters for location, price and participants.',
    },
    brand: {
      title: 'Know who you buy from',
      description:
        "Immerse yourself in a brand's world: its updates, reviews, location and direct messaging.",
    },
    save: {
      title: 'Save it for later',
      description: 'Save your favourite posts with one tap on the heart.',
    },
    preserve: {
      title: 'Keep what you love',
      description: 'Preserve your favourites in one place, ready for when you are.',
    },
  },
  screenshot: (feature: string) => `The app's screen for: ${feature}`,
};

export const contact = {
  title: 'CONTACT US',
  lead: 'An idea, a problem, or a business we should know about? We read every message.',
  username: 'Username',
  email: 'Email',
  message: 'Message',
  submit: 'Submit',
  // Deliberate: "Thankyou".
  sent: 'Thankyou for the feedback.',
  restore: 'Restore',
  copyright: '© 2024 Synchronia. All rights reserved.',
  privacy: 'Privacy',
  youtube: 'Synchronia on YouTube',
  instagram: 'Synchronia on Instagram',
  facebook: 'Synchronia on Facebook',
};

/** The English of a page that has no store yet, so that the landing page downloads no more. */
export const coreMessages = { general, fields, landing, contact };

/** The part of `Messages` that plain elements, forms and the landing page say. */
export type CoreMessages = typeof coreMessages;
