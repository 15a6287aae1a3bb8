import { boolean, type InferType, number, object, string } from 'yup';
import { dealImageSchema } from '../deals/deal';
import { termsFields } from '../deals/deal-terms';
import { VOUCHER_STATUSES } from '../vouchers/voucher';

/** It never says who the members are. */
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
});

/** Shoppers who take a deal together. */
export type Group = InferType<typeof groupSchema>;
