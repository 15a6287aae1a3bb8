import { formatNumber } from '../../formatting/format-number';
import { limits } from '../../limits';
import { applicationsServer } from './business/applications';
import { operatorServer } from './business/console';
import { figuresServer } from './business/figures';
import { pageServer } from './business/page';
import { postingServer } from './business/posting';
import { staffServer } from './business/staff';
import { tillServer } from './business/till';
import { voiceServer } from './business/voice';
import { conversationsServer } from './meeting/conversations';
import { friendsServer } from './meeting/friends';
import { plansServer } from './meeting/plans';
import { pushServer } from './meeting/push';
import { privacy, terms } from './notices';

/** What the server says to shoppers. Apart from `messages`, so that no client downloads it. */
export const serverMessages = {
  signInNeeded: 'Sign in to continue.',
  profileMissing: 'Your account is not finished. Sign in again to complete it.',
  notYours: 'You can only do this for your own account.',
  notAllowed: 'You are not allowed to do this.',
  foreignOrigin: 'This request came from another site, so it was refused.',
  featureOff: 'This feature is switched off.',
  routeNotFound: 'There is nothing at this address.',
  southOverNorth: 'south must not be greater than north',
  westOverEast: 'west must not be greater than east',

  dealNotFound: 'This deal was not found.',
  businessNotFound: 'This business was not found.',
  userNotFound: 'This person was not found.',
  reviewNotFound: 'This review was not found.',
  demoReview: 'The demo account can review only demo businesses. Sign up to review this one.',
  notYourself: 'You cannot block or report yourself',
  fileNotFound: 'This picture was not found.',
  unusablePhoto: (fault: string) => `This file ${fault}.`,
  pictureFaults: {
    tooLarge: `is larger than ${limits.photoBytes / 2 ** 20} MB`,
    tooManyPixels: `has more than ${limits.photoPixels / 1e6} megapixels`,
    sideTooLong: `has more than ${limits.photoSidePixels.toLocaleString('en')} pixels on one side`,
    notAPicture: 'is not a JPEG, PNG, WebP, AVIF, GIF or HEIC picture',
    damaged: 'is damaged',
  },
  notYourPhoto: 'This photo is not one of your uploads, or has expired. Choose it again.',
  badRequest: 'The address or the form of this request is not valid.',
  badIdempotencyKey: 'Idempotency-Key must be 1 to 255 ASCII characters',
  badCursor: 'after must be the next of an earlier page of this list',
  badJson: 'The request is not valid JSON.',
  notJson: 'Send the request as application/json.',
  bodyTooLarge: (kilobytes: number) =>
    `The request is larger than the limit of ${kilobytes < 1024 ? `${kilobytes} KB` : `${kilobytes / 1024} MB`}.`,
  bodyTooDeep: `The request is nested deeper than the limit of ${limits.jsonDepth} levels.`,
  wrongType: (field: string, type: string) =>
    `${field} must be ${/^[ao]/.test(type) ? 'an' : 'a'} ${type}`,
  unknownField: (known: string[]) => `This call takes only these fields: ${known.join(', ')}`,
  badNear: 'Give near as a latitude and a longitude with a comma between, such as -1.286,36.817',
  halfPosition: 'Give both latitude and longitude, or neither',
  tooManyRequests: (seconds: number) =>
    `Too many attempts. Try again in ${seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute'}.`,
  unavailable: 'Synchronia is briefly unavailable. Try again in a moment.',
  storageFull: 'Synchronia has run out of storage space. Try again later.',
  unexpected: 'Something went wrong on our side. Try again.',
  commonPassword: 'This password is too common. Choose one that is harder to guess.',
  resetMail: {
    subject: 'Reset your Synchronia password',
    text: (link: string) =>
      `Open this link to choose a new password:\n\n${link}\n\nIt works once, for one hour. If you did not ask for it, ignore this mail and your password stays as it is.\n`,
  },
  notYourAccount: (link: string, username: string) =>
    `\nIf the account "${username}" is not yours, someone else signed up with your email. Open this link to erase that account and free your email:\n\n${link}\n`,
  resetLinksSent: 'We have just mailed you several links. Open the newest, and look in spam too.',
  passwordChangedMail: {
    subject: 'Your Synchronia password was changed',
    text: (moment: string, loginLink: string) =>
      `The password of your Synchronia account was changed on ${moment} (Nairobi time), and other devices were signed out.\n\nIf that was not you, choose "Forgot Password" here at once:\n\n${loginLink}\n`,
  },
  tooManyGuesses: (minutes: number) =>
    `Too many wrong passwords. Try again in ${minutes > 1 ? `${minutes} minutes` : 'a minute'}, or use Forgot Password to get in now.`,
  confirmedAccount:
    'This account is confirmed, so a link cannot erase it. Use Forgot Password to take it over.',
  positionNotServed: 'This position is outside the region that we serve',
  positionSwapped:
    'This position is outside the region that we serve: latitude and longitude look swapped',
  mailboxHasReview: 'Another account with your mailbox has already reviewed this business.',
  confirmFirst: 'Confirm your email first. Open the link that we mailed you, or ask for a new one.',
  alreadyConfirmed: 'Your email is already confirmed.',
  confirmationMail: {
    subject: 'Confirm your email for Synchronia',
    text: (link: string, username: string) =>
      `Karibu! Open this link to confirm your email and get the verified badge:\n\n${link}\n\nIt works for 24 hours. If you did not sign up as "${username}", open it and choose "This is not my account", which frees your email.\n`,
  },
  proofTooOld: 'Enter your password again to confirm that it is you',
  otherProvider: 'This server signs people in through Firebase. Reload the app and try again.',
  notifications: {
    noneNamed: 'Say which to delete, with notificationId or notificationType',
    welcome: {
      title: 'Welcome to Synchronia',
      content:
        'Karibu! Like a deal, and we will tell you when its price drops or it is about to end.',
    },
    priceDrop: {
      title: (business: string) => `Price drop at ${business}`,
      content: (headline: string, from: string, to: string, participants: number) =>
        `${headline} is now ${to}${participants > 1 ? ` each for a group of ${participants}` : ''}, down from ${from}.`,
    },
    newDeals: {
      title: (count: number, business: string) =>
        count === 1 ? `New deal at ${business}` : `${formatNumber(count)} new deals for you`,
      content: (count: number, headline: string, business: string) =>
        count === 1
          ? headline
          : `They match your alerts.${headline && ` One is ${headline} at ${business}.`}`,
    },
    dealEnding: {
      title: (business: string) => `Ending soon at ${business}`,
      content: (headline: string, day: string) => `${headline} ends on ${day}.`,
    },
  },
  nothingToWatch: 'An alert needs a word or a number to look for.',
  tooManyAlerts: `You can keep ${limits.alertsPerUser} alerts. Remove one to add another.`,
  share: {
    siteName: 'Synchronia',
    seeOthers: 'See deals near you',
    slogan: 'Synchronia · Deals near you in Kenya',
    pitch: 'Find deals near you in Kenya, team up for group prices, and meet people nearby.',
    invitation: (headline: string) => `Join a group for ${headline}`,
    seatsLeft: (count: number) => (count === 1 ? '1 seat left' : `${count} seats left`),
    groupClosed: 'This group has closed.',
    groupPrice: (price: string, size: number) => `${price} each for ${size}`,
    noDeals: 'This business has no deals right now.',
    missingHint: 'The link may be incomplete, or what it led to was taken down.',
    pageNotFound: 'This page was not found.',
  },
  /** Each refusal is named by its code. */
  groups: {
    groupNotFound: 'This group was not found.',
    voucherNotFound: 'This voucher was not found.',
    refusals: {
      'deal-ended': 'This deal has ended.',
      'not-a-group-deal': 'This deal is for one shopper, so it has no groups.',
      'sold-out': 'There is not enough of this deal left.',
      'group-full': 'This group is full.',
      'group-closed': 'This group has closed.',
      'cannot-join': 'You cannot join this group. You can start your own.',
      'confirm-email': 'This deal is limited, so confirm your email to get it.',
      'already-in-group': 'You already sit in an open group for this deal. Leave that one first.',
      'already-claimed':
        'This deal is limited to one voucher for each shopper, and you have had yours.',
      'already-redeemed': 'This voucher has already been redeemed.',
      'voucher-closed': 'This voucher has expired or was cancelled.',
    },
    mailboxUsed:
      'This deal is limited to one voucher for each shopper, and another account with your mailbox has it.',
    priceChanged: (price: string) => `The price has gone up to ${price}, so nothing was taken.`,
    complete: {
      title: (business: string) => `Your group at ${business} is full`,
      content: (headline: string, price: string) =>
        `Your voucher for ${headline} is ready, at ${price}.`,
    },
    expired: {
      title: (business: string) => `Your group at ${business} ran out of time`,
      content: (headline: string) =>
        `The group for ${headline} did not fill. You owe nothing, and can start a new one while the deal lasts.`,
    },
    dealEnded: {
      title: (business: string) => `The deal at ${business} has ended`,
      content: (headline: string) => `${headline} ended before your group filled. You owe nothing.`,
    },
    dealHidden: {
      title: (business: string) => `The deal at ${business} was taken down`,
      content: (headline: string) =>
        `${headline} was taken down before your group filled. You owe nothing.`,
    },
    withdrawn: {
      title: (business: string) => `A deal at ${business} was withdrawn`,
      voucher: (headline: string, reason: string) =>
        `Your voucher for ${headline} is cancelled. The reason: ${reason}`,
      group: (headline: string, reason: string) =>
        `Your group for ${headline} is cancelled. The reason: ${reason}`,
    },
    completeMail: {
      subject: 'Your group is full, and your voucher is ready',
      text: (voucher: {
        headline: string;
        business: string;
        price: string;
        code: string;
        link: string;
      }) =>
        `Your voucher is here:\n\n${voucher.link}\n\n${voucher.headline}\n${voucher.business}\nCode: ${voucher.code}\n\nYou pay ${voucher.price} to the business, on the spot. Synchronia takes no money.\n`,
    },
  },
  applications: applicationsServer,
  operator: operatorServer,
  figures: figuresServer,
  page: pageServer,
  posting: postingServer,
  staff: staffServer,
  till: tillServer,
  voice: voiceServer,
  conversations: conversationsServer,
  friends: friendsServer,
  plans: plansServer,
  push: pushServer,
  privacy,
  terms,
  partner: {
    dealExists: (id: string) =>
      `Your deal ${id} has this ref or headline. Change that deal, or give this one its own ref.`,
    tooManyPictures: `A business may upload ${limits.partnerPicturesPerDay} pictures in 24 hours. Try again later.`,
  },
};

/** Everything that only the server says, in one language. */
export type ServerMessages = typeof serverMessages;
