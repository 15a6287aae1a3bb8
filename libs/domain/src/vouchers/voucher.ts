import { type InferType, number, object, string } from 'yup';
import { dealImageSchema } from '../deals/deal';

/** Holds all that is needed at the counter, and so stays whole whatever happens to its deal. */
export const voucherSchema = object({
  _id: string().defined(),
  dealId: string().defined(),
  groupId: string().nullable().defined(),
  code: string().defined(),
  /** With `headline`, as it was when the voucher was given. */
  price: number().defined(),
  headline: string().defined(),
  status: string()
    .oneOf(['active', 'redeemed', 'expired', 'cancelled'] as const)
    .defined(),
  endsAt: string().defined(),
  redeemedAt: string().nullable().defined(),
  image: dealImageSchema,
  business: object({
    _id: string().defined(),
    name: string().defined(),
    latitude: number().defined(),
    longitude: number().defined(),
    whatsappNumber: string().defined(),
  }),
});

export type Voucher = InferType<typeof voucherSchema>;
