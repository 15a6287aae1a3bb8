import { array, boolean, type InferType, lazy, number, object, string } from 'yup';
import { WEEKDAYS } from '../businesses/service-hours';
import { personSchema } from '../community/community.schemas';
import {
  cursorPagingFields,
  flagField,
  latitudeField,
  longitudeField,
  numberField,
  textField,
} from '../contracts/fields';
import { dealSchema } from '../deals/deal';
import { feedQuerySchema } from '../deals/deals.schemas';
import { limits } from '../limits';
import { EXPLORE_RADIUS_METRES } from '../region/coordinates';

const keywordField = () => textField(limits.keywordLength).default('');
/** `LAT,LNG`: where the shopper is browsing. It only ranks, and defaults to their own position. */
const nearField = () => textField(limits.keywordLength);

const exploreQuery = feedQuerySchema.shape({
  keyword: keywordField(),
  /** Takes the keyword as typed, with no correction. */
  exact: flagField().default(false),
  near: nearField(),
  latitude: latitudeField(),
  longitude: longitudeField(),
  /** How far from `latitude` and `longitude` a result may be, in metres. */
  distance: numberField(1, limits.distanceMetres).default(EXPLORE_RADIUS_METRES),
});

const understoodSchema = object({
  /** What was searched for as words, after any correction. */
  words: array(string().defined()).defined(),
  /** The whole keyword as corrected. Null when it was taken as typed. */
  corrected: string().nullable().defined(),
  area: string().nullable().defined(),
  /** 0 for "free". */
  maxPrice: number().nullable().defined(),
  /** Deals for this many people come first. */
  participants: number().nullable().defined(),
  when: string()
    .oneOf(['now', 'today', 'tonight', 'tomorrow', 'weekend', ...WEEKDAYS] as const)
    .nullable()
    .defined(),
  isCheapFirst: boolean().defined(),
  /** No deal has every word, or none is at the place, so these are the closest. */
  isPartial: boolean().defined(),
  /** Each field above that the keyword set, with the keyword that leaves it out. */
  parts: array(
    object({
      kind: string()
        .oneOf(['area', 'maxPrice', 'participants', 'when', 'isCheapFirst'] as const)
        .defined(),
      without: string().defined(),
    }),
  ).defined(),
});

const suggestionSchema = object({
  kind: string()
    .oneOf(['words', 'area', 'business'] as const)
    .defined(),
  /** The whole keyword to search for. */
  text: string().defined(),
});

const businessMatchSchema = object({
  _id: string().defined(),
  name: string().defined(),
  city: string().defined(),
  /** Empty when the business has none. */
  logo: string().defined(),
});

const resultSchema = lazy((result: object) => ('username' in result ? personSchema : dealSchema));

/** The validated query of a search. */
export type ExploreQuery = InferType<typeof exploreQuery>;
/** A person or a deal that a search found. */
export type ExploreResult = InferType<typeof resultSchema>;
/** A business that a search found. */
export type BusinessMatch = InferType<typeof businessMatchSchema>;

/** How a keyword was read. */
export type Understood = InferType<typeof understoodSchema>;
/** A way to finish a keyword. */
export type SearchSuggestion = InferType<typeof suggestionSchema>;

export const listSearchSuggestions = {
  query: object({ keyword: keywordField(), near: nearField() }),
  answer: object({ suggestions: array(suggestionSchema).defined() }),
};

export const listExploreResults = {
  query: exploreQuery,
  answer: object({
    ...cursorPagingFields(),
    results: array(resultSchema).defined(),
    businesses: array(businessMatchSchema).defined(),
    understood: understoodSchema,
  }),
};
