import {
  array,
  boolean,
  type InferType,
  mixed,
  number,
  object,
  type ObjectShape,
  string,
} from 'yup';
import { businessSchema, serviceHoursField } from '../businesses/businesses.schemas';
import { MPESA_KINDS } from '../businesses/mpesa';
import { type ServiceHours, WEEKDAYS } from '../businesses/service-hours';
import {
  cursorPagingFields,
  cursorQueryFields,
  flagField,
  idField,
  integerField,
  latitudeField,
  longitudeField,
  numberField,
  textField,
} from '../contracts/fields';
import { dealImageSchema } from '../deals/deal';
import { CATEGORIES, MAX_PARTICIPANTS } from '../deals/deal-filters';
import { limits } from '../limits';
import { fields } from '../messages/en/core';
import { listingLimits } from './listing-limits';

/** The listed https pictures that could not be copied, and that shoppers so do not see. */
export const pictureFailuresField = () =>
  array(object({ address: string().defined(), reason: string().defined() }).defined()).defined();

/** A deal as its business sees it. What it may change is named as in a deal sheet. */
export const partnerDealSchema = object({
  id: string().defined(),
  status: string().oneOf(['upcoming', 'live', 'paused', 'ended', 'hidden']).defined(),
  /** When a pause for today ends by itself. */
  pausedUntil: string().nullable().defined(),
  /** One for each shopper and day. */
  views: number().defined(),
  likes: number().defined(),
  /** Vouchers ever given, and those of them that were used. */
  claimed: number().defined(),
  redeemed: number().defined(),
  /** Vouchers that can still be used. */
  outstanding: number().defined(),
  /** How much of `stock` is gone: those, the redeemed ones, and the seats of open groups. */
  taken: number().defined(),
  ref: string().nullable().defined(),
  /** The headline. */
  deal: string().defined(),
  category: string().oneOf(CATEGORIES).defined(),
  description: string().defined(),
  conditions: string().defined(),
  /** When a voucher can be used. Empty for any time. */
  valid: serviceHoursField(),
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
  /** What its card shows: the first of those, or its category's cover. */
  picture: dealImageSchema,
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

const MAX_LISTED_SPANS = 70;

/** `isClosed` may be left out of an open day, and the times out of a closed one. */
function isListedSpan(entry: unknown) {
  const {
    day,
    isClosed = false,
    startTime = '',
    endTime = '',
  }: Record<string, unknown> = { ...Object(entry) };
  return (
    WEEKDAYS.some((weekday) => weekday === day) &&
    typeof isClosed === 'boolean' &&
    typeof startTime === 'string' &&
    typeof endTime === 'string'
  );
}

const isHours = (given: unknown): given is string | ServiceHours[] =>
  typeof given === 'string' ||
  (Array.isArray(given) && given.length <= MAX_LISTED_SPANS && given.every(isListedSpan));

/** As text, or as the list that is answered. */
const hoursLike = (example: string) =>
  mixed(isHours)
    .typeError(
      ({ path }) => `${path} must be text, or a list of {day, isClosed, startTime, endTime}`,
    )
    .nullable()
    .meta({
      type: ['string', 'array', 'null'],
      examples: [
        example,
        [{ day: 'Saturday', isClosed: false, startTime: '09:00', endTime: '13:00' }],
      ],
    });

const dealChanges = closedObject({
  ref: textField(limits.idLength).nullable(),
  deal: textField(limits.headlineLength).min(1),
  category: textLike(...CATEGORIES).min(1),
  description: textField(limits.descriptionLength).nullable(),
  conditions: textField(listingLimits.conditionsLength).nullable(),
  valid: hoursLike('Saturdays only'),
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
  address: textField(listingLimits.addressLength).nullable(),
  landmark: textField(listingLimits.landmarkLength).nullable(),
  latitude: latitudeField(),
  longitude: longitudeField(),
  whatsapp: textLike('0712 345 678').nullable(),
  hours: hoursLike('Mo-Fr 08:00-17:00; Sa 09:00-13:00'),
  logo: textField(MAX_TEXT_LENGTH).nullable(),
  cover: textField(MAX_TEXT_LENGTH).nullable(),
});

/** What a partner may set or change of a deal. */
export type DealChanges = InferType<typeof dealChanges>;
/** What a partner may change of its business. */
export type BusinessChanges = InferType<typeof businessChanges>;

const businessAnswer = object({
  business: businessSchema.shape({
    /** Its public page, while the feature `share` is on. */
    pageUrl: string().defined(),
    pictureFailures: pictureFailuresField(),
  }),
});
const dealAnswer = object({ deal: partnerDealSchema });
const dealId = object({ id: idField() });

export const getPartnerBusiness = { answer: businessAnswer };

export const editPartnerBusiness = { body: businessChanges, answer: businessAnswer };

export const listPartnerDeals = {
  query: object({
    ...cursorQueryFields(),
    ref: textField(limits.idLength),
    /** Only the ended deals, or only the others. */
    ended: flagField(),
  }),
  answer: object({ ...cursorPagingFields(), deals: array(partnerDealSchema).defined() }),
};

export const getPartnerDeal = { params: dealId, answer: dealAnswer };

export const postPartnerDeal = {
  body: dealChanges.shape({
    deal: textField(limits.headlineLength).required(),
    category: textLike(...CATEGORIES).required(),
    price: amount().required(),
    /** For a deal that is offered again: `stock` does not count what was taken before. */
    freshStock: flagField(),
  }),
  answer: dealAnswer,
};

export const editPartnerDeal = { params: dealId, body: dealChanges, answer: dealAnswer };

export const pausePartnerDeal = {
  params: dealId,
  body: closedObject({ forToday: flagField() }),
  answer: dealAnswer,
};

export const endPartnerDeal = { params: dealId, answer: dealAnswer };

export const withdrawPartnerDeal = {
  params: dealId,
  body: closedObject({ reason: textField(limits.withdrawalReasonLength).required() }),
  answer: dealAnswer,
};

export const uploadPartnerPicture = {
  params: object({ kind: string().oneOf(['deals', 'logos', 'covers']).required() }),
  answer: object({ url: string().defined() }),
};

const mpesaField = () =>
  object({
    kind: string().oneOf(MPESA_KINDS).defined(),
    number: string().defined(),
    account: string().defined(),
  })
    .nullable()
    .defined();

const mpesaChange = object({
  id: number().defined(),
  /** What the details became. Null when they were removed. */
  mpesa: mpesaField(),
  /** The owner's name, and their device's label. */
  by: string().defined(),
  device: string().defined(),
  at: string().defined(),
  /** Made lately on another device, and not yet marked as seen on this one. */
  isNew: boolean().defined(),
});

/** One change to a business's M-Pesa details. */
export type MpesaChange = InferType<typeof mpesaChange>;

export const getMpesa = {
  answer: object({ mpesa: mpesaField(), changes: array(mpesaChange).defined() }),
};

export const setMpesa = {
  ...getMpesa,
  body: closedObject({
    kind: string().oneOf(MPESA_KINDS).required(),
    number: textField(limits.idLength)
      .defined()
      .meta({ examples: ['5123456'] }),
    /** For a Paybill alone. */
    account: textField(limits.idLength),
  }),
};

export const markMpesaSeen = {
  ...getMpesa,
  body: closedObject({ upTo: integerField(1, 2 ** 31 - 1).required() }),
};
