import { array, type InferType, lazy, object, string } from 'yup';
import { personSchema } from '../community/community.schemas';
import {
  cursorPagingFields,
  cursorQueryFields,
  latitudeField,
  longitudeField,
  textField,
} from '../contracts/fields';
import { dealSchema } from '../deals/deal';
import { limits } from '../limits';

const exploreQuery = object({
  ...cursorQueryFields(),
  keyword: textField(limits.keywordLength).default(''),
  latitude: latitudeField(),
  longitude: longitudeField(),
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

export const listExploreResults = {
  query: exploreQuery,
  answer: object({
    ...cursorPagingFields(),
    results: array(resultSchema).defined(),
    businesses: array(businessMatchSchema).defined(),
  }),
};
