import { number, object, string } from 'yup';
import { idField } from '../contracts/fields';
import { voucherSchema } from '../vouchers/voucher';

/** It does not say who holds it. */
const voucher = voucherSchema
  .pick(['code', 'status', 'withdrawalReason', 'headline', 'dealId', 'endsAt', 'redeemedAt'])
  .shape({
    /** What the shopper pays. */
    price: number().defined(),
    /** The deal's `ref`. */
    ref: string().nullable().defined(),
  });

export const forCode = { params: object({ code: idField() }), answer: object({ voucher }) };
