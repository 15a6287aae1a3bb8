import { array, type InferType, number, object, string } from 'yup';
import {
  acknowledgement,
  coordinateFields,
  cursorPagingFields,
  cursorQueryFields,
  flagField,
  idField,
  textField,
} from '../contracts/fields';
import { CATEGORIES } from '../deals/deal-filters';
import { limits } from '../limits';
import { fields } from '../messages/en/core';
import { applicationLimits } from './application-limits';

/** An address that a link can be mailed to. */
export const mailboxField = () =>
  textField(limits.emailLength)
    .lowercase()
    .matches(/^[\w.+'-]+@[a-z\d-]+(\.[a-z\d-]+)+$/, {
      message: fields.invalidEmail,
      excludeEmptyString: true,
    });

/** The form with which a business asks to be listed. */
export const applicationForm = object({
  name: textField(limits.businessNameLength).required(fields.required),
  trade: string().oneOf(CATEGORIES).required(fields.required),
  ...coordinateFields(),
  address: textField(applicationLimits.addressLength).required(fields.required),
  phone: textField(applicationLimits.phoneLength).required(fields.required),
  email: mailboxField().required(fields.emailRequired),
  /** The listed business that the applicant says is theirs. */
  claimedId: textField(limits.idLength),
});

/** What an applicant sends. */
export type ApplicationDetails = InferType<typeof applicationForm>;

const nearbyPlace = object({
  _id: string().defined(),
  name: string().defined(),
  address: string().defined(),
  city: string().defined(),
  distanceMetres: number().defined(),
});

/** A listed business that may be the one in an application. */
export type NearbyPlace = InferType<typeof nearbyPlace>;

const candidate = nearbyPlace.shape({ phone: string().defined(), ownerCount: number().defined() });

const application = object({
  _id: string().defined(),
  createdAt: string().defined(),
  name: string().defined(),
  trade: string().oneOf(CATEGORIES).defined(),
  latitude: number().defined(),
  longitude: number().defined(),
  /** The nearest town or neighbourhood. Empty when none is near. */
  area: string().defined(),
  address: string().defined(),
  phone: string().defined(),
  email: string().defined(),
  claimedId: string().nullable().defined(),
  /** The claimed business first, and then the likely twins. */
  places: array(candidate).defined(),
});

/** An application as the operator sees it. */
export type Application = InferType<typeof application>;

export const findLikelyTwins = {
  query: object({ name: textField(limits.businessNameLength).required(), ...coordinateFields() }),
  answer: object({ places: array(nearbyPlace).defined() }),
};

export const sendApplication = { body: applicationForm, answer: acknowledgement() };

export const listApplications = {
  query: object(cursorQueryFields()),
  answer: object({ ...cursorPagingFields(), applications: array(application).defined() }),
};

export const approveApplication = {
  params: object({ id: idField() }),
  body: object({
    /** The business to hand over, or null to make a new one. Left out, the claim decides. */
    businessId: textField(limits.idLength).nullable(),
    /** Without it, a business that has an owner is refused with `has-owner`. */
    evenIfOwned: flagField(),
  }),
  answer: object({
    business: object({ _id: string().defined(), name: string().defined() }),
    url: string().defined(),
  }),
};

/** The form that declines an application. */
export const declineForm = object({ reason: textField(applicationLimits.declineReasonLength) });

export const declineApplication = {
  params: object({ id: idField() }),
  body: declineForm,
  answer: acknowledgement(),
};
