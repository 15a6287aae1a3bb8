import { array, type InferType, number, object, string } from 'yup';
import {
  acknowledgement,
  coordinateFields,
  cursorPagingFields,
  cursorQueryFields,
  flagField,
  idField,
  integerField,
  numberField,
} from '../contracts/fields';
import { limits } from '../limits';
import { areaSchema } from '../region/region.schemas';
import { dealSchema } from './deal';
import { CATEGORY_FILTERS, MAX_PARTICIPANTS, MAX_PRICE_FILTER, SORTS } from './deal-filters';

const zeroMeansUnset = (value: unknown) => (value === '0' ? undefined : value);

const dealListQuery = object({
  ...cursorQueryFields(),
  category: string().transform(zeroMeansUnset).oneOf(CATEGORY_FILTERS).default('All'),
  'price[lte]': numberField(0, MAX_PRICE_FILTER).default(0),
  noOfParticipants: integerField(0, MAX_PARTICIPANTS).default(0),
  sort: string().transform(zeroMeansUnset).oneOf(SORTS).default('recommended'),
});

/** The validated query of any list of deals. */
export type DealListQuery = InferType<typeof dealListQuery>;

export const feedQuerySchema = dealListQuery.shape({
  openNow: flagField().default(false),
  endingSoon: flagField().default(false),
  nearestFirst: flagField().default(false),
});

/** The validated query of the nearby feed. */
export type FeedQuery = InferType<typeof feedQuerySchema>;

const dealPage = object({ ...cursorPagingFields(), deals: array(dealSchema).defined() });

export const listNearbyDeals = {
  params: object({
    distance: numberField(1, limits.distanceMetres).required(),
    ...coordinateFields(),
  }),
  query: feedQuerySchema,
  answer: dealPage.shape({
    /** The town or neighbourhood nearest to the position, if one is near. */
    areaName: string().nullable().defined(),
  }),
};

export const listBusinessDeals = {
  query: dealListQuery.shape({ bsnId: idField() }),
  answer: dealPage,
};

export const getDeal = { params: object({ id: idField() }), answer: object({ deal: dealSchema }) };

export const getShowcaseDeal = { answer: object({ deal: dealSchema.nullable() }) };

export const listShowcaseDeals = {
  answer: object({ deals: array(dealSchema).defined(), areas: array(areaSchema).defined() }),
};

export const setDealLiked = {
  body: object({ isLike: flagField().required(), dealId: idField(), userId: idField() }),
  answer: object({ deal: dealSchema }),
};

export const recordDealView = {
  body: object({ dealId: idField(), userId: idField() }),
  answer: acknowledgement(),
};

export const listFavorites = {
  params: object({ userId: idField() }),
  query: object({ ...cursorQueryFields() }),
  answer: object({
    ...cursorPagingFields(),
    total: number().defined(),
    results: array(dealSchema).defined(),
  }),
};
