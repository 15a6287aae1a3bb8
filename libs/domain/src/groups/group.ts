import { array, boolean, type InferType, number, object, string } from 'yup';
import { dealImageSchema } from '../deals/deal';
import { termsFields } from '../deals/deal-terms';
import { VOUCHER_STATUSES } from '../vouchers/voucher';
import { AUDIENCES } from './plan-rules';

/** Absent while the feature `friends` is off. */
const planFields = {
  /** Null while the members have yet to agree. */
  meetAt: string().nullable(),
  audience: string().oneOf(AUDIENCES),
  /** The starter's words. Absent from lists and public answers, and empty for a caller who is not let in. */
  note: string(),
  place: object({
    businessId: string().defined(),
    address: string().defined(),
    latitude: number().defined(),
    longitude: number().defined(),
  }).optional(),
  /** How often the time has been set since the start. */
  moveCount: number(),
  /** Only on a limited deal: when its empty seats stop holding stock. */
  holdsStockUntil: string(),
};

/** Absent for anyone but a member, too. */
const memberFields = {
  /** Those who gave their name, less anyone whom a block parts from the caller. */
  members: array(
    object({
      _id: string().defined(),
      username: string().defined(),
      profileimage: string().defined(),
    }),
  ),
  /** Every taken seat, the starter's first. `memberId` is null unless its holder is in `members`. */
  takenSeats: array(
    object({
      _id: string().defined(),
      memberId: string().nullable().defined(),
      isOwn: boolean().defined(),
      /** Its voucher is cancelled, so the others need not wait for its holder. */
      hasCancelled: boolean().defined(),
    }),
  ),
  /** Only a named seat can open it. */
  conversationId: string(),
  /** It filled, and the meeting is past. */
  isOver: boolean(),
  /** Only for the starter, while the time can be moved: the limits of a new one. */
  moveLimits: object({
    startedAt: string().defined(),
    notAfter: string().nullable().defined(),
  }).optional(),
};

/** Only its members learn who is in it. */
export const groupSchema = object({
  _id: string().defined(),
  dealId: string().defined(),
  status: string()
    .oneOf(['open', 'complete', 'expired', 'cancelled'] as const)
    .defined(),
  /** Why it closed without filling. `deal-hidden` is a deal that shoppers can no longer open. */
  cause: string()
    .oneOf(['time', 'empty', 'deal-ended', 'deal-hidden', 'withdrawn'] as const)
    .nullable()
    .defined(),
  /** In the business's or the operator's words, when `cause` is `withdrawn`. */
  withdrawalReason: string().nullable().defined(),
  /** Only a live deal can have a new group, and a hidden one has no page. */
  dealStatus: string()
    .oneOf(['live', 'ended', 'hidden'] as const)
    .defined(),
  seats: number().defined(),
  seatsTaken: number().defined(),
  endsAt: string().defined(),
  /** What each member pays, as when the group started, or less after a price drop. */
  price: number().defined(),
  /** What one shopper pays alone. */
  soloPrice: number().defined(),
  /** With `conditions` and `valid`, as it was when the group started. */
  headline: string().defined(),
  ...termsFields(),
  businessName: string().defined(),
  image: dealImageSchema,
  isMember: boolean().defined(),
  /** The caller's voucher, once the group is complete. */
  voucherId: string().nullable().defined(),
  voucherStatus: string().oneOf(VOUCHER_STATUSES).nullable().defined(),
  ...planFields,
  ...memberFields,
});

/** Shoppers who take a deal together. */
export type Group = InferType<typeof groupSchema>;
