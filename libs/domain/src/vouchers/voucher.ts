import { type InferType, number, object, string } from 'yup';
import { dealImageSchema } from '../deals/deal';
import { termsFields } from '../deals/deal-terms';

/** A voucher starts active, and ends as one of the others. */
export const VOUCHER_STATUSES = ['active', 'redeemed', 'expired', 'cancelled'] as const;

/** Holds all that is needed at the counter, and so stays whole whatever happens to its deal. */
export const voucherSchema = object({
  _id: string().defined(),
  dealId: string().defined(),
  groupId: string().nullable().defined(),
  /** When its group meets. Absent while there is no such time, or the feature `friends` is off. */
  meetAt: string(),
  code: string().defined(),
  /** As when the voucher was given, or less after a price drop. */
  price: number().defined(),
  /** With `endsAt`, `conditions` and `valid`, as it was when the voucher was given. */
  headline: string().defined(),
  ...termsFields(),
  status: string().oneOf(VOUCHER_STATUSES).defined(),
  /** Set when it was cancelled because its deal was withdrawn. */
  withdrawalReason: string().nullable().defined(),
  endsAt: string().defined(),
  redeemedAt: string().nullable().defined(),
  image: dealImageSchema,
  business: object({
    _id: string().defined(),
    name: string().defined(),
    latitude: number().defined(),
    longitude: number().defined(),
    whatsappNumber: string().defined(),
    /** Where the business takes payment today. */
    mpesa: object({
      kind: string()
        .oneOf(['till', 'paybill', 'pochi'] as const)
        .defined(),
      number: string().defined(),
      account: string().defined(),
    })
      .nullable()
      .defined(),
  }),
});

/** A shopper's right to a deal, at a price that is fixed. */
export type Voucher = InferType<typeof voucherSchema>;
