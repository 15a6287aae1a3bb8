import { array, boolean, type InferType, number, object, string } from 'yup';
import { flagField, idField, textField } from '../contracts/fields';
import { voucherSchema } from '../vouchers/voucher';

const MAX_KEY_LENGTH = 255;

/** Who used a voucher: its holder with the slide, a device at the till, or a partner key. */
export const redeemerFields = () => ({
  /** Null for a redemption from before this was kept. */
  by: string()
    .oneOf(['shopper', 'device', 'key'] as const)
    .nullable()
    .defined(),
  /** The name of whoever had the device, while they are on the team. */
  staff: string().nullable().defined(),
  /** Such as `Chrome on Android`. */
  device: string().nullable().defined(),
});

const tillVoucher = voucherSchema
  .pick(['code', 'status', 'withdrawalReason', 'headline', 'dealId', 'endsAt', 'redeemedAt'])
  .concat(voucherSchema.pick(['conditions', 'valid']))
  .shape({
    /** What the shopper pays. */
    price: number().defined(),
    /** The deal's `ref`. */
    ref: string().nullable().defined(),
    /** Now, or when it was redeemed. */
    isWithinHours: boolean().defined(),
    /** Its hours include some part of that day. */
    isValidToday: boolean().defined(),
    redemption: object({
      ...redeemerFields(),
      isThisDevice: boolean().defined(),
      /** It was made by the call whose `Idempotency-Key` this one gave. */
      isOwnCall: boolean().defined(),
      undoUntil: string().defined(),
    })
      .nullable()
      .defined(),
  });

/** A voucher as its business sees it. It does not say who holds it. */
export type TillVoucher = InferType<typeof tillVoucher>;

const forCode = { params: object({ code: idField() }), answer: object({ voucher: tillVoucher }) };

export const checkPartnerVoucher = {
  params: forCode.params,
  /** The `Idempotency-Key` of a redeem call whose answer was lost. */
  query: object({ redeemKey: textField(MAX_KEY_LENGTH) }),
  /** The server's time, since a till's own clock may be wrong. */
  answer: forCode.answer.shape({ checkedAt: string().defined() }),
};

export const redeemPartnerVoucher = { ...forCode, body: object({ anyway: flagField() }) };

export const undoPartnerRedemption = {
  ...forCode,
  /** As the voucher has it, so that a late repeat never undoes a later redemption. */
  body: object({ redeemedAt: idField() }),
};

const count = () => number().defined();
const offer = () => ({ dealId: string().defined(), headline: string().defined() });

const today = object({
  redeemed: object({ count: count(), revenue: number().defined() }),
  outstanding: object({ count: count(), worth: number().defined(), endingToday: count() }),
  /** By deal and the hours that were promised, the most vouchers first. */
  vouchers: array(
    object({
      ...offer(),
      count: count(),
      worth: number().defined(),
      endingToday: count(),
    }).concat(voucherSchema.pick(['valid'])),
  ).defined(),
  /** Open groups, the nearest to full first. */
  filling: array(
    object({
      ...offer(),
      price: number().defined(),
      seats: count(),
      seatsTaken: count(),
      endsAt: string().defined(),
    }),
  ).defined(),
  /** Full groups with vouchers still unused, those that run out soonest first. */
  due: array(
    object({
      ...offer(),
      price: number().defined(),
      seats: count(),
      unused: count(),
      endsAt: string().defined(),
    }),
  ).defined(),
  /** How many of each there are in all. A list holds at most 50. */
  totals: object({ vouchers: count(), filling: count(), due: count() }),
});

/** Who a business can expect. */
export type Today = InferType<typeof today>;

export const getPartnerToday = { answer: today };
