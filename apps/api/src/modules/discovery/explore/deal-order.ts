import { EXPLORE_RADIUS_METRES, limits } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import {
  all,
  any,
  type DealConditions,
  dealConditions,
  type Search,
  suitsSize,
} from './deal-conditions';
import type { Source, Sql } from './rank-matches';
import type { Reading } from './reading/read-keyword';
import { NAME, neededOf, phraseQuery, REMOTENESS, type Term } from './reading/terms';
import {
  distanceSteps,
  FAR,
  farSteps,
  matches,
  metresAt,
  metresTo,
  SHRINK,
  stepsOf,
  sumOf,
  termSteps,
} from './remoteness';

type Order = Source['order'];

/** The remoteness of a deal that is sold out, for another size, in an odd category or silent on the day. */
const UNSUITED = { soldOut: 30, size: 20, category: 4, day: 1.5 };

type Band = [from: number, upTo: number];
type Ring = [leastMetres: number, mostMetres: number];

const PLAIN: Band[] = [[REMOTENESS.exact, REMOTENESS.spelling]];
/** In a city, the best matches are usually all this near. */
const CLOSEST_METRES = 1500;

/** Past this no cells are named, so all such bands are read as one. */
const indexed = (metres: number) => (metres > limits.distanceMetres ? Infinity : metres);

/** The deals that a search finds, and their order. */
export function dealSource(store: Store, search: Search): Source {
  const { reading, query, isAnyWord } = search;
  const conditions = dealConditions(store, search);
  const where = all([conditions.hasWords(), conditions.passes]);
  const cents = sql`(price_per_participant * 100)::bigint`;
  const isSorted = query.sort !== 'recommended';

  function order(): Order {
    if (query.nearestFirst) return byDistance(search, conditions, where);
    if (isSorted) return { tiers: [sql`true`] };
    if (!reading.terms.length || (reading.isCheapFirst && !isAnyWord))
      return byZone(reading, conditions);
    return byRemoteness(reading, conditions);
  }
  const isByPrice = isSorted || reading.isCheapFirst;
  const byPrice = query.sort === 'highest' ? cents : sql`-${cents}`;
  return { table: 'deals', where, order: order(), merit: isByPrice ? byPrice : sql`score` };
}

const homesOf = (terms: Term[]) => terms.map(({ home }) => sql`coalesce(${matches(home)}, true)`);

function byDistance({ near }: Search, { isInCells }: DealConditions, where: Sql): Order {
  const rank = distanceSteps(metresTo('deals', near));
  return { rank, reaching: [(bar) => all([where, isInCells(near, metresAt(bar, 1))])] };
}

/** Inside the place, about it, in town, then the rest. In each, what the words plainly name comes first. */
function byZone(
  { terms, place, participants }: Reading,
  { metres, isAround, isHere, hasWords }: DealConditions,
): Order {
  const isWithin = (radiusMetres: number) =>
    all([isAround(radiusMetres), sql`${metres} < ${radiusMetres}`]);
  const aroundPlace = place
    ? [0, EXPLORE_RADIUS_METRES / SHRINK].map((more) => isWithin(place.radiusMetres + more))
    : [];
  const sizes = participants ? [suitsSize(participants), undefined] : [undefined];
  const kinds = hasWords()
    ? [all([hasWords(REMOTENESS.synonym), ...homesOf(terms)]), undefined]
    : [undefined];
  const nearTiers = sizes.flatMap((size) =>
    [...aroundPlace, isHere()].flatMap((zone) => kinds.map((kind) => all([size, zone, kind]))),
  );
  return { tiers: [...nearTiers, sql`true`] };
}

function byRemoteness({ terms, participants, when }: Reading, conditions: DealConditions): Order {
  const { metres, isAround, hasWords, passes } = conditions;
  const unless = (condition: Sql, remoteness: number) =>
    sql`case when ${condition} then 0 else ${sql.lit(stepsOf(remoteness))} end`;
  const rank = sumOf([
    distanceSteps(metres),
    farSteps(metres),
    ...terms.map(termSteps),
    ...homesOf(terms).map((isHome) => unless(isHome, UNSUITED.category)),
    unless(sql`score >= 0`, UNSUITED.soldOut),
    ...(participants ? [unless(suitsSize(participants), UNSUITED.size)] : []),
    ...(when ? [unless(matches(phraseQuery(when.toLowerCase(), NAME, true)), UNSUITED.day)] : []),
  ]);

  /**
   * The more remote a deal's words, the nearer it must be to reach the bar. So each band of
   * remoteness is read only as far out as its least remote deals could be.
   */
  const inBands = (bands: Band[], [least, most]: Ring, bar: number) => {
    const reached = bands
      .map(([from, upTo]) => ({ upTo, radiusMetres: Math.min(most, indexed(metresAt(bar, from))) }))
      .filter(
        ({ radiusMetres }, at, each) =>
          radiusMetres > least && radiusMetres !== each[at + 1]?.radiusMetres,
      )
      .map(({ upTo, radiusMetres }) => all([hasWords(upTo), isAround(radiusMetres)]));
    return reached.length ? all([any(reached), passes]) : undefined;
  };
  const inTown = (bands: Band[], least: number) => (bar: number) =>
    inBands(bands, [least, EXPLORE_RADIUS_METRES], Math.min(bar, FAR - 1));
  const beyond = (bands: Band[]) => (bar: number) =>
    bar < FAR ? undefined : inBands(bands, [EXPLORE_RADIUS_METRES, Infinity], bar);
  const levels = neededOf(terms).flatMap(({ ways }) => ways.map(({ remoteness }) => remoteness));
  const remote = Object.values(REMOTENESS)
    .filter((remoteness) => remoteness > REMOTENESS.spelling && levels.includes(remoteness))
    .map((remoteness): Band => [remoteness, remoteness]);
  const plainest = all([hasWords(REMOTENESS.spelling), passes]);
  return {
    rank,
    shortcuts: hasWords() && { plainest, closest: all([plainest, isAround(CLOSEST_METRES)]) },
    reaching: [
      inTown(PLAIN, hasWords() ? CLOSEST_METRES : 0),
      inTown(remote, 0),
      beyond(PLAIN),
      beyond(remote),
    ],
  };
}
