import { array, type InferType, object, type ObjectShape, string } from 'yup';
import { businessSchema } from '../businesses/business';
import { cursorPagingFields, cursorQueryFields } from '../contracts/cursor-fields';
import {
  idField,
  integerField,
  latitudeField,
  longitudeField,
  numberField,
  textField,
} from '../contracts/fields';
import { CATEGORIES } from '../deals/category';
import { MAX_PARTICIPANTS } from '../deals/deal-filters';
import { limits } from '../limits';
import { serverMessages } from '../messages/server-messages';
import { partnerDealSchema, pictureFailuresField } from './partner-deal';

// These give types and outer bounds. What a value means is judged by the importer's rules.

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
      .matches(/^[^|\s]+$/, serverMessages.partner.notOneAddress),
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

export type DealChanges = InferType<typeof dealChanges>;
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
