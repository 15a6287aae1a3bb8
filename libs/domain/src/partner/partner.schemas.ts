import { array, type InferType, number, object, type ObjectShape, string } from 'yup';
import { businessSchema } from '../businesses/businesses.schemas';
import {
  cursorPagingFields,
  cursorQueryFields,
  idField,
  integerField,
  latitudeField,
  longitudeField,
  numberField,
  textField,
} from '../contracts/fields';
import { CATEGORIES, MAX_PARTICIPANTS } from '../deals/deal-filters';
import { limits } from '../limits';
import { fields } from '../messages/en/core';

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

/** A deal as its own business sees it. */
export type PartnerDeal = InferType<typeof partnerDealSchema>;

// These give types and outer bounds. What a value means is judged by the catalogue's rules.

const MAX_NUMBER = 1e10;
const MAX_TEXT_LENGTH = 2000;

/** A misspelt field is refused, where another call would drop it. */
const closedObject = <Shape extends ObjectShape>(shape: Shape) =>
  object(shape).noUnknown().meta({ additionalProperties: false });

const textLike = (...examples: string[]) => textField(MAX_TEXT_LENGTH).meta({ examples });
const amount = () => numberField(0, MAX_NUMBER);

const dealChanges = closedObject({
  ref: textField(limits.idLength).nullable(),
  deal: textField(limits.headlineLength).min(1),
  category: textLike(...CATEGORIES).min(1),
  description: textField(limits.descriptionLength).nullable(),
  price: amount(),
  regular_price: amount().nullable(),
  participants: integerField(1, MAX_PARTICIPANTS).nullable(),
  price_per_participant: amount().nullable(),
  starts: textLike('2031-01-01').nullable(),
  ends: textLike('2031-01-31').nullable(),
  stock: integerField(0, MAX_NUMBER).nullable(),
  images: array(
    textField(MAX_TEXT_LENGTH)
      .required()
      .matches(/^[^|\s]+$/, fields.notOneAddress),
  ).nullable(),
});

const businessChanges = closedObject({
  business: textField(limits.businessNameLength).min(1),
  city: textField(limits.cityLength).nullable(),
  latitude: latitudeField(),
  longitude: longitudeField(),
  whatsapp: textLike('0712 345 678').nullable(),
  hours: textLike('Mo-Fr 08:00-17:00; Sa 09:00-13:00').nullable(),
  logo: textField(MAX_TEXT_LENGTH).nullable(),
});

/** What a partner may set or change of a deal. */
export type DealChanges = InferType<typeof dealChanges>;
/** What a partner may change of its business. */
export type BusinessChanges = InferType<typeof businessChanges>;

const businessAnswer = object({
  business: businessSchema.shape({ pictureFailures: pictureFailuresField() }),
});
const dealAnswer = object({ deal: partnerDealSchema });
const dealId = object({ id: idField() });

export const getPartnerBusiness = { answer: businessAnswer };

export const editPartnerBusiness = { body: businessChanges, answer: businessAnswer };

export const listPartnerDeals = {
  query: object({ ...cursorQueryFields(), ref: textField(limits.idLength) }),
  answer: object({ ...cursorPagingFields(), deals: array(partnerDealSchema).defined() }),
};

export const getPartnerDeal = { params: dealId, answer: dealAnswer };

export const postPartnerDeal = {
  body: dealChanges.shape({
    deal: textField(limits.headlineLength).required(),
    category: textLike(...CATEGORIES).required(),
    price: amount().required(),
  }),
  answer: dealAnswer,
};

export const editPartnerDeal = { params: dealId, body: dealChanges, answer: dealAnswer };

export const endPartnerDeal = { params: dealId, answer: dealAnswer };

export const withdrawPartnerDeal = {
  params: dealId,
  body: closedObject({ reason: textField(limits.withdrawalReasonLength).required() }),
  answer: dealAnswer,
};

export const uploadPartnerPicture = {
  params: object({ kind: string().oneOf(['deals', 'logos']).required() }),
  answer: object({ url: string().defined() }),
};
