import { array, type InferType, number, object, string } from 'yup';
import { CATEGORIES } from '../deals/category';

/** The listed https pictures that could not be copied, and that shoppers so do not see. */
export const pictureFailuresField = () =>
  array(object({ address: string().defined(), reason: string().defined() }).defined()).defined();

/** A deal as its business sees it. What it may change is named as in a deal sheet. */
export const partnerDealSchema = object({
  id: string().defined(),
  status: string().oneOf(['upcoming', 'live', 'ended', 'hidden']).defined(),
  /** One for each shopper and day. */
  views: number().defined(),
  likes: number().defined(),
  /** Vouchers ever given, and those of them that were used. */
  claimed: number().defined(),
  redeemed: number().defined(),
  ref: string().nullable().defined(),
  /** The headline. */
  deal: string().defined(),
  category: string().oneOf(CATEGORIES).defined(),
  description: string().defined(),
  price: number().defined(),
  regular_price: number().nullable().defined(),
  participants: number().defined(),
  /** Null for a solo deal. */
  price_per_participant: number().nullable().defined(),
  /** Days in Africa/Nairobi, both included. */
  starts: string().nullable().defined(),
  ends: string().nullable().defined(),
  stock: number().nullable().defined(),
  /** An https address is replaced by that of our copy, once there is one. */
  images: array(string().defined()).defined(),
  pictureFailures: pictureFailuresField(),
});

export type PartnerDeal = InferType<typeof partnerDealSchema>;
