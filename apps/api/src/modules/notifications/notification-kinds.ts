import {
  formatDay,
  formatPrice,
  type Group,
  groupServerMessages,
  paths,
  serverMessages,
} from '@synchronia/domain';

/** What each kind stores. Its words are made when it is read, so that they can be corrected. */
export interface NotificationDetails {
  welcome: Record<string, never>;
  /** Written by a trigger on `deals`, so that no way of changing a price can forget it. */
  'price-drop': { from: number; to: number; participants: number };
  'deal-ending': { endsAt: string };
  /** `businessId` is empty when the deals are of several businesses. */
  'new-deals': { count: number; businessId: string };
  'group-complete': { voucherId: string; price: number; headline: string };
  'group-expired': { groupId: string; headline: string; cause: NonNullable<Group['cause']> };
  /** `id` is that of the voucher or the group. */
  'deal-withdrawn': { lost: 'voucher' | 'group'; id: string; headline: string; reason: string };
}

export type NotificationKind = keyof NotificationDetails;

/** These lead to the user's own group or voucher, which outlasts its deal being hidden. */
export const HOLDERS_KINDS: NotificationKind[] = [
  'group-complete',
  'group-expired',
  'deal-withdrawn',
];

/** The deal that a notification is about. Empty text where it is about none. */
interface Subject {
  dealId: string;
  headline: string;
  businessName: string;
}

type Wordings = {
  [Kind in NotificationKind]: (
    details: NotificationDetails[Kind],
    subject: Subject,
  ) => { title: string; content: string; link: string };
};

const { welcome, priceDrop, dealEnding, newDeals } = serverMessages.notifications;

const { complete, expired, dealEnded, dealHidden, withdrawn } = groupServerMessages;

const WORDINGS: Wordings = {
  welcome: () => ({ ...welcome, link: paths.home }),
  'price-drop': ({ from, to, participants }, { dealId, headline, businessName }) => ({
    title: priceDrop.title(businessName),
    content: priceDrop.content(headline, formatPrice(from), formatPrice(to), participants),
    link: paths.deal(dealId),
  }),
  'new-deals': ({ count, businessId }, { dealId, headline, businessName }) => {
    const digestLink = businessId ? paths.business(businessId) : paths.alerts;
    return {
      title: newDeals.title(count, businessName),
      content: newDeals.content(count, headline, businessName),
      link: count === 1 ? paths.deal(dealId) : digestLink,
    };
  },
  'group-complete': ({ voucherId, price, headline }, { businessName }) => ({
    title: complete.title(businessName),
    content: complete.content(headline, formatPrice(price)),
    link: paths.voucher(voucherId),
  }),
  'group-expired': ({ groupId, headline, cause }, { businessName }) => {
    const words = cause === 'time' ? expired : cause === 'deal-hidden' ? dealHidden : dealEnded;
    return {
      title: words.title(businessName),
      content: words.content(headline),
      link: paths.group(groupId),
    };
  },
  'deal-withdrawn': ({ lost, id, headline, reason }, { businessName }) => ({
    title: withdrawn.title(businessName),
    content: withdrawn[lost](headline, reason),
    link: paths[lost](id),
  }),
  'deal-ending': ({ endsAt }, { dealId, headline, businessName }) => ({
    title: dealEnding.title(businessName),
    content: dealEnding.content(headline, formatDay(endsAt)),
    link: paths.deal(dealId),
  }),
};

export const wordNotification = <Kind extends NotificationKind>(
  kind: Kind,
  details: NotificationDetails[Kind],
  subject: Subject,
) => WORDINGS[kind](details, subject);
