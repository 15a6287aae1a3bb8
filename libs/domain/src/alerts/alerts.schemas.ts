import { array, type InferType, number, object, string } from 'yup';
import {
  acknowledgement,
  flagField,
  idField,
  integerField,
  longitudeField,
  numberField,
  textField,
} from '../contracts/fields';
import { CATEGORY_FILTERS, MAX_PARTICIPANTS, MAX_PRICE_FILTER } from '../deals/deal-filters';
import { limits } from '../limits';
import { ALERT_SWITCHES } from '../choices';

// Nearer to a pole, one circle would cover thousands of grid cells.
const MAX_LATITUDE = 70;

const alertArea = object({
  latitude: numberField(-MAX_LATITUDE, MAX_LATITUDE).required(),
  longitude: longitudeField().required(),
  distanceMetres: integerField(1, limits.distanceMetres).required(),
  category: string().oneOf(CATEGORY_FILTERS).default('All'),
  maxPrice: numberField(0, MAX_PRICE_FILTER).default(0),
  participants: integerField(0, MAX_PARTICIPANTS).default(0),
});

const searchAlert = alertArea.shape({ keyword: textField(limits.keywordLength).required() });

const followedBusiness = object({
  _id: string().defined(),
  bsnId: string().defined(),
  title: string().defined(),
  logo: string().defined(),
});

const savedArea = object({
  _id: string().defined(),
  /** The nearest town or neighbourhood, if one is near. */
  areaName: string().nullable().defined(),
  latitude: number().defined(),
  longitude: number().defined(),
  distanceMetres: number().defined(),
  category: string().oneOf(CATEGORY_FILTERS).defined(),
  maxPrice: number().defined(),
  participants: number().defined(),
  /** Empty unless a search was saved. */
  keyword: string().defined(),
});

/** A circle, and the filters that a new deal in it must pass. */
export type AlertArea = InferType<typeof alertArea>;
/** An `AlertArea`, and the keyword that must find the deal. */
export type SearchAlert = InferType<typeof searchAlert>;
/** An area alert as the server keeps it. */
export type SavedArea = InferType<typeof savedArea>;

export const listAlerts = {
  answer: object({
    businesses: array(followedBusiness).defined(),
    areas: array(savedArea).defined(),
    switchedOff: array(string().oneOf(ALERT_SWITCHES).defined()).defined(),
  }),
};

export const followBusiness = { params: object({ bsnId: idField() }), answer: acknowledgement() };

export const saveAreaAlert = { body: alertArea, answer: acknowledgement() };

export const saveSearchAlert = { body: searchAlert, answer: acknowledgement() };

export const removeAlert = { params: object({ alertId: idField() }), answer: acknowledgement() };

export const setAlertSwitch = {
  body: object({ kind: string().oneOf(ALERT_SWITCHES).required(), isOn: flagField().required() }),
  answer: acknowledgement(),
};
