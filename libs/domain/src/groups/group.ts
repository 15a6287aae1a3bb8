import { boolean, type InferType, number, object, string } from 'yup';
import { dealImageSchema } from '../deals/deal';

/** It never says who the members are. */
export const groupSchema = object({
  _id: string().defined(),
  dealId: string().defined(),
  status: string()
    .oneOf(['open', 'complete', 'expired', 'cancelled'] as const)
    .defined(),
  seats: number().defined(),
  seatsTaken: number().defined(),
  endsAt: string().defined(),
  /** What each member pays, fixed when the group starts. */
  price: number().defined(),
  /** What one shopper pays alone. */
  soloPrice: number().defined(),
  headline: string().defined(),
  businessName: string().defined(),
  image: dealImageSchema,
  isMember: boolean().defined(),
  /** The caller's voucher, once the group is complete. */
  voucherId: string().nullable().defined(),
});

export type Group = InferType<typeof groupSchema>;
