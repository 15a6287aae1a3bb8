import {
  type Coordinates,
  EXPLORE_RADIUS_METRES,
  type ExploreQuery,
  limits,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue';
import { cellsTouching, type Circle } from '../../geo';
import { isInCircle, passesFilters } from '../deals/feed-conditions';
import type { Source, Sql } from './rank-matches';
import type { Reading } from './reading/read-keyword';
import { allOf, anyOf, NAME, phraseQuery, queryUpTo, REMOTENESS } from './reading/terms';
import { namesOfNumber } from './reading/wish-rules';
import {
  distanceSteps,
  FAR,
  farSteps,
  isInTown,
  isNamed,
  matches,
  mentionQuery,
  metresAt,
  metresTo,
  seemingMetres,
  stepsOf,
  sumOf,
  termSteps,
} from './remoteness';
import { isUsable } from './usable-when';

/** A reading of the keyword, with what else the call asks for. */
export interface Search {
  reading: Reading;
  query: ExploreQuery;
  near: Coordinates;
  /** Nothing outside it is found. */
  circle?: Circle;
  /** One word is enough, if it is in a headline, a business's name or a category. */
  isAnyWord?: boolean;
  /** The keyword's place ranks, and does not limit. */
  isAnywhere?: boolean;
}

/** An index reads every cell that it is asked for side by side, so a few coarse ones beat many fine. */
const FINE_UP_TO_METRES = 4000;
/** The remoteness of a deal that is for another number of people, or does not name the day asked for. */
const UNSUITED = { size: 20, day: 1.5 };

const all = (conditions: (Sql | false | undefined | null | '')[]) =>
  sql`(${sql.join([sql`true`, ...conditions.filter(Boolean)], sql` and `)})`;
const any = (conditions: (Sql | false | undefined | '')[]) =>
  sql`(${sql.join([sql`false`, ...conditions.filter(Boolean)], sql` or `)})`;

/** In the form that the index of words has them. */
function isInCells(centre: Coordinates, radiusMetres: number) {
  if (radiusMetres > limits.distanceMetres) return sql`true`;
  const { column, cells } = cellsTouching({ ...centre, radiusMetres }, FINE_UP_TO_METRES);
  const keys = column === 'fineCell' ? cells : cells.map((cell) => -1 - cell);
  return sql`array[fine_cell, -1 - coarse_cell] && ${keys}::integer[]`;
}

/** The deal is a group of that size, or its headline says that it is for so many. */
export function suitsSize(count: number) {
  const said = namesOfNumber(count).map((name) => `'${NAME}for' & ${phraseQuery(name, NAME)}`);
  return sql`(participants = ${count} or participants = 1 and ${matches(anyOf(said))}
    and headline ~* ${`\\mfor (${namesOfNumber(count).join('|')})\\M`})`;
}

/** The deals that a search finds, and their order. */
export function dealSource(store: Store, search: Search): Source {
  const { reading, query, near, circle, isAnyWord, isAnywhere } = search;
  const { terms, place, maxPrice, participants, when } = reading;
  const centre = place ?? near;
  const metres = seemingMetres('deals', reading, near);
  const mention = mentionQuery(reading);
  const isAround = (radiusMetres: number) =>
    any([
      isInCells(centre, radiusMetres),
      mention && matches(mention),
      !place && reading.namedIds.length > 0 && isNamed('deals', reading),
    ]);

  /** With every word no more remote than this, or with any if that is enough. */
  const hasWords = (remoteness = Infinity) =>
    terms.length > 0 &&
    matches(
      isAnyWord
        ? anyOf(terms.map((term) => queryUpTo(term, Math.min(remoteness, REMOTENESS.related))))
        : allOf(terms.map((term) => queryUpTo(term, remoteness))),
    );
  const isHere = all([isAround(EXPLORE_RADIUS_METRES), isInTown(metres)]);
  const passes = all([
    isOnOffer(store),
    passesFilters(store, query),
    circle && all([isInCells(circle, circle.radiusMetres), isInCircle(circle)]),
    place && !isAnywhere && isHere,
    maxPrice !== null && sql`price_per_participant <= ${maxPrice}::numeric`,
    when && isUsable(when, store.clock()),
  ]);

  const cents = sql`(price_per_participant * 100)::bigint`;
  const byPrice = query.sort === 'highest' ? cents : sql`-${cents}`;
  const isByPrice = query.sort !== 'recommended' || reading.isCheapFirst;
  const source = {
    table: 'deals',
    where: all([hasWords(), passes]),
    merit: isByPrice ? byPrice : sql`score`,
  } as const;

  if (query.nearestFirst) {
    const rank = distanceSteps(metresTo('deals', near));
    const reaching = (bar: number) => [
      all([source.where, isInCells(near, metresAt(bar, 1)), sql`${rank} <= ${bar}`]),
    ];
    return { ...source, order: { rank, reaching } };
  }
  if (query.sort !== 'recommended') return { ...source, order: { tiers: [sql`true`] } };

  const suits = participants ? suitsSize(participants) : undefined;
  if (!terms.length || (reading.isCheapFirst && !isAnyWord)) {
    const isPlain = terms.map((term) =>
      matches(queryUpTo(term, term.isCategory ? REMOTENESS.label : REMOTENESS.synonym)),
    );
    const isInside =
      place && all([isAround(place.radiusMetres), sql`${metres} < ${place.radiusMetres}`]);
    const isRelated = hasWords(REMOTENESS.start);
    const zones = [isInside, isHere].filter((zone) => zone !== undefined);
    const kinds = terms.length ? [all(isPlain), isRelated] : [undefined];
    const tiers = [...(suits ? [suits] : []), undefined].flatMap((size) =>
      zones.flatMap((zone) => kinds.map((kind) => all([size, zone, kind]))),
    );
    return {
      ...source,
      order: { tiers: [...tiers, ...(terms.length ? [isHere] : []), sql`true`] },
    };
  }

  const unless = (condition: Sql, remoteness: number) =>
    sql`case when ${condition} then 0 else ${sql.lit(stepsOf(remoteness))} end`;
  const rank = sumOf([
    distanceSteps(metres),
    farSteps(metres),
    ...terms.map(termSteps),
    ...(suits ? [unless(suits, UNSUITED.size)] : []),
    ...(when ? [unless(matches(phraseQuery(when.toLowerCase(), NAME, true)), UNSUITED.day)] : []),
  ]);

  /** The more remote a deal's words, the nearer it must be to reach the bar. */
  function reach(bar: number) {
    const bands = Object.values(REMOTENESS).flatMap((remoteness) => {
      const reached = bar === FAR - 1 ? Infinity : metresAt(bar, remoteness);
      const radiusMetres =
        bar < FAR
          ? Math.min(reached, EXPLORE_RADIUS_METRES)
          : Math.max(reached, EXPLORE_RADIUS_METRES);
      return radiusMetres < 0 ? [] : { remoteness, radiusMetres };
    });
    const distinct = bands.filter((band, at) => band.radiusMetres !== bands[at + 1]?.radiusMetres);
    const inBands = distinct.map(({ remoteness, radiusMetres }) =>
      all([hasWords(remoteness), isAround(radiusMetres)]),
    );
    return all([any(inBands), passes, sql`${rank} <= ${bar}`]);
  }
  // A sample of the whole country may have missed what is in town.
  return {
    ...source,
    order: { rank, reaching: (bar) => (bar < FAR ? [bar] : [FAR - 1, bar]).map(reach) },
  };
}
