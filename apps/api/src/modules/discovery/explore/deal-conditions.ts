import {
  type Coordinates,
  EXPLORE_RADIUS_METRES,
  type ExploreQuery,
  limits,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue';
import { cellsTouching, type Circle } from '../../geo';
import { isInCircle, passesFilters } from '../deals/feed-conditions';
import type { Sql } from './rank-matches';
import type { Reading } from './reading/read-keyword';
import { anyOf, neededOf, queryOfAll, queryUpTo, REMOTENESS } from './reading/terms';
import { namesOfNumber } from './reading/wish-rules';
import { isInTown, isNamed, matches, mentionQuery, seemingMetres } from './remoteness';
import { isUsable } from './usable-when';

/** A reading of the keyword, with what else the call asks for. */
export interface Search {
  reading: Reading;
  query: ExploreQuery;
  near: Coordinates;
  /** Nothing outside it is found. */
  circle?: Circle;
  /** One word is enough. */
  isAnyWord?: boolean;
  /** The keyword's place ranks, and does not limit. */
  isAnywhere?: boolean;
}

export const hasDealFilters = (query: ExploreQuery) =>
  query.category !== 'All' ||
  !!(query['price[lte]'] || query.noOfParticipants) ||
  query.openNow ||
  query.endingSoon;

export const isOrdered = ({ sort, nearestFirst }: ExploreQuery) =>
  sort !== 'recommended' || nearestFirst;

/** The index of words reads all cells side by side, so a few coarse ones beat many fine. */
const FINE_UP_TO_METRES = 4000;
/** Towards a pole a circle touches thousands. */
const MOST_CELLS = 200;

type Given = (Sql | false | undefined | null | '')[];

export const all = (conditions: Given) =>
  sql`(${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)})`;
export const any = (conditions: Given) =>
  sql`(${sql.join([sql`false`, ...conditions.filter(Boolean)], sql` or `)})`;

/** SQL about a row of `deals`: it is a group of that size, or its headline is "for" so many. */
export const suitsSize = (count: number) =>
  sql`(participants = ${count} or participants = 1 and headline ~* ${`\\mfor (${namesOfNumber(count).join('|')})\\M(?! (hour|day|night|week|month))`})`;

export type DealConditions = ReturnType<typeof dealConditions>;

/** What a search asks of a row of `deals`, as SQL. */
export function dealConditions(store: Store, search: Search) {
  const { reading, query, near, circle, isAnyWord, isAnywhere } = search;
  const { place, namedIds, maxPrice, when } = reading;
  const needed = neededOf(reading.terms);
  const metres = seemingMetres('deals', reading, near);
  const mention = mentionQuery(reading);

  /** In the form that the index of words has, or with no words in that of the feed's. */
  function isInCells(centre: Coordinates, radiusMetres: number) {
    if (radiusMetres > limits.distanceMetres) return sql`true`;
    const { column, cells } = cellsTouching({ ...centre, radiusMetres }, FINE_UP_TO_METRES);
    if (cells.length > MOST_CELLS) return sql`true`;
    if (!needed.length) return sql`${sql.ref(column)} = any(${cells}::integer[])`;
    const keys = column === 'fineCell' ? cells : cells.map((cell) => -1 - cell);
    return sql`array[fine_cell, -1 - coarse_cell] && ${unseen(keys, 'integer[]')}`;
  }

  /** It may seem to be no further than this. An index can tell. */
  const isAround = (radiusMetres: number) =>
    any([
      isInCells(place ?? near, radiusMetres),
      mention && radiusMetres >= (place?.radiusMetres ?? 0) && matches(mention),
      !place && namedIds.length > 0 && isNamed('deals', reading),
    ]);

  /** With the words no more remote than this. Alone, an unlisted word in a description is too little. */
  function hasWords(remoteness = Infinity) {
    if (!needed.length) return undefined;
    // By price, a cheap deal that only mentions the word would pass for one of the kind.
    const most = reading.isCheapFirst ? REMOTENESS.start : Infinity;
    if (!isAnyWord) return matches(queryOfAll(needed, Math.min(remoteness, most)));
    const each = needed.map((term) =>
      queryUpTo(term, Math.min(remoteness, term.isListed ? Infinity : REMOTENESS.related)),
    );
    return matches(anyOf(each));
  }

  const isHere = () => all([isAround(EXPLORE_RADIUS_METRES), isInTown(metres)]);
  const passes = all([
    isOnOffer(store),
    passesFilters(store, query),
    circle && all([isInCells(circle, circle.radiusMetres), isInCircle(circle)]),
    place && !isAnywhere && isHere(),
    maxPrice !== null && sql`price_per_participant <= ${maxPrice}::numeric`,
    when && isUsable(when, store.clock()),
  ]);
  return { metres, isInCells, isAround, isHere, hasWords, passes };
}
