import { array, type InferType, number, object, string } from 'yup';
import { textField } from '../contracts/fields';
import { redeemerFields } from '../till/till.schemas';

const dayField = () => textField(40).meta({ examples: ['2031-01-31'] });
/** Days in Africa/Nairobi, both included. */
const query = object({ from: dayField(), to: dayField() });

const figures = object({
  /** One for each shopper, deal and day. */
  views: number().defined(),
  likes: number().defined(),
  /** Vouchers given. */
  claimed: number().defined(),
  redeemed: number().defined(),
  /** What the redeemed vouchers said to charge, in shillings. */
  revenue: number().defined(),
});

/** What happened to a business's deals in some stretch of time. */
export type Figures = InferType<typeof figures>;

const period = object({
  from: string().defined(),
  to: string().defined(),
  totals: figures,
  /** Every day, also one with nothing. */
  days: array(figures.shape({ day: string().defined() })).defined(),
});

const stats = period.shape({
  /** Those with any figure in this period or the one before, the best earning first. */
  deals: array(
    figures.shape({ dealId: string().defined(), headline: string().defined(), before: figures }),
  ).defined(),
  /** As many days, up to the day before `from`. */
  before: period,
});

/** A business's figures for some days, against the days before. */
export type Stats = InferType<typeof stats>;

export const getPartnerStats = { query, answer: stats };

const redemption = object({
  redeemedAt: string().defined(),
  dealId: string().defined(),
  headline: string().defined(),
  ref: string().nullable().defined(),
  price: number().defined(),
  /** Null unless the business itself redeemed it by that code. */
  code: string().nullable().defined(),
  ...redeemerFields(),
});

/** One use of a voucher, as its business may know it. */
export type Redemption = InferType<typeof redemption>;

export const listPartnerRedemptions = {
  query,
  answer: object({ redemptions: array(redemption).defined() }),
};
