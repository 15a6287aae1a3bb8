import {
  cutText,
  formatDay,
  formatPrice,
  type Group,
  type NotificationTarget,
} from '@synchronia/domain';
import type { Words } from '../../platform/errors';
import { MESSAGE_WORDINGS, type MessageDetails } from './message-kinds';
import { PLAN_WORDINGS, type PlanDetails } from './plan-kinds';

/** What each kind stores. Its words are made when it is read, so that they can be corrected. */
export interface NotificationDetails extends PlanDetails, MessageDetails {
  /** Once, with the profile. */
  welcome: Record<string, never>;
  /** For each liker, when either price of a deal on offer falls. */
  'price-drop': { from: number; to: number; participants: number };
  /** For each liker, in a deal's last 24 hours. Once, unless it gets a later end. */
  'deal-ending': { endsAt: string };
  /**
   * When new deals match a follow, a saved area or a saved search. Those that come within 10 minutes
   * make one digest. A deal that is edited or offered again is not new.
   */
  'new-deals': {
    count: number;
    /** Empty when the deals are of several businesses. */
    businessId: string;
    /** The best of them. Earlier releases stored none. */
    dealIds?: string[];
    /** Of the first digest that was folded into this one, whose push may be on a phone. */
    firstId?: string;
  };
  /** For each member, when the last seat is taken. */
  'group-complete': { voucherId: string; price: number; headline: string };
  /** For each member. Its `cause` is `time`, `deal-ended` or `deal-hidden`. */
  'group-expired': { groupId: string; headline: string; cause: NonNullable<Group['cause']> };
  /** For each holder, with the reason. `id` is that of the voucher or the group. */
  'deal-withdrawn': { lost: 'voucher' | 'group'; id: string; headline: string; reason: string };
  /** For each follower. It replaces the same business's unread one. */
  'business-update': Record<string, never>;
  /** For the writer, at a business's first reply. */
  'review-reply': Record<string, never>;
  /** For whoever is asked, at most once a day for each asker. */
  'friend-request': Record<string, never>;
  /** For whoever asked. */
  'friend-accepted': Record<string, never>;
}

export type NotificationKind = keyof NotificationDetails;

/** These lead to the user's own group or voucher, which outlasts its deal being hidden. */
export const HOLDERS_KINDS: NotificationKind[] = [
  'group-complete',
  'group-expired',
  'deal-withdrawn',
  ...(Object.keys(PLAN_WORDINGS) as (keyof PlanDetails)[]),
];

/** These lead to screens that only the feature `friends` has. */
export const MEETING_KINDS: NotificationKind[] = [
  'friend-request',
  'friend-accepted',
  'message',
  ...(Object.keys(PLAN_WORDINGS) as (keyof PlanDetails)[]),
];

/** The deal, business or person that a notification is about. Empty text where it is about none. */
export interface Subject {
  notificationId: string;
  dealId: string;
  headline: string;
  businessId: string;
  businessName: string;
  personId: string;
  personName: string;
  /** The update, or the reply to a review, as it stands. */
  said: string;
}

export interface Worded {
  title: string;
  content: string;
  target: NotificationTarget;
}

const QUOTED_LENGTH = 200;

const quote = (titleOf: (business: string) => string, subject: Subject): Worded => ({
  title: titleOf(subject.businessName),
  content: cutText(subject.said, QUOTED_LENGTH),
  target: { kind: 'business', id: subject.businessId },
});

export type Wordings<Details> = {
  [Kind in keyof Details]: (say: Words, details: Details[Kind], subject: Subject) => Worded;
};

const WORDINGS: Wordings<NotificationDetails> = {
  ...PLAN_WORDINGS,
  ...MESSAGE_WORDINGS,
  welcome: (say) => ({ ...say.notifications.welcome, target: { kind: 'home' } }),

  'price-drop': ({ notifications: { priceDrop }, language }, { from, to, participants }, deal) => ({
    title: priceDrop.title(deal.businessName),
    content: priceDrop.content(
      deal.headline,
      formatPrice(from),
      formatPrice(to, language),
      participants,
    ),
    target: { kind: 'deal', id: deal.dealId },
  }),

  'deal-ending': ({ notifications: { dealEnding }, language }, { endsAt }, deal) => ({
    title: dealEnding.title(deal.businessName),
    content: dealEnding.content(deal.headline, formatDay(endsAt, language)),
    target: { kind: 'deal', id: deal.dealId },
  }),

  'new-deals': ({ notifications: { newDeals } }, { count, businessId, firstId }, deal) => {
    const ofSeveral: NotificationTarget = businessId
      ? { kind: 'business', id: businessId }
      : { kind: 'digest', id: firstId ?? deal.notificationId };
    return {
      title: newDeals.title(count, deal.businessName),
      content: newDeals.content(count, deal.headline, deal.businessName),
      target: count === 1 ? { kind: 'deal', id: deal.dealId } : ofSeveral,
    };
  },

  'group-complete': ({ groups: { complete }, language }, { voucherId, price, headline }, deal) => ({
    title: complete.title(deal.businessName),
    content: complete.content(headline, formatPrice(price, language)),
    target: { kind: 'voucher', id: voucherId },
  }),

  'group-expired': ({ groups }, { groupId, headline, cause }, deal) => {
    const words =
      groups[cause === 'time' ? 'expired' : cause === 'deal-hidden' ? 'dealHidden' : 'dealEnded'];
    return {
      title: words.title(deal.businessName),
      content: words.content(headline),
      target: { kind: 'group', id: groupId },
    };
  },

  'deal-withdrawn': ({ groups: { withdrawn } }, { lost, id, headline, reason }, deal) => ({
    title: withdrawn.title(deal.businessName),
    content: withdrawn[lost](headline, reason),
    target: { kind: lost, id },
  }),

  'business-update': ({ voice }, _, subject) => quote(voice.updateTitle, subject),

  'review-reply': ({ voice }, _, subject) => quote(voice.replyTitle, subject),
  'friend-request': ({ friends: { requested } }, _, { personName }) => ({
    title: requested.title(personName),
    content: requested.content,
    target: { kind: 'friends' },
  }),
  'friend-accepted': ({ friends: { accepted } }, _, { personId, personName }) => ({
    title: accepted.title(personName),
    content: accepted.content,
    target: { kind: 'person', id: personId },
  }),
};

/** `kind` and `details` are a row's, as `notify` stored them. */
export const wordNotification = <Kind extends NotificationKind>(
  say: Words,
  { kind, details }: { kind: Kind; details: object },
  subject: Subject,
) => WORDINGS[kind](say, details as NotificationDetails[Kind], subject);
