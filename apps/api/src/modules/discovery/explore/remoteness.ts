import { type Coordinates, EARTH_RADIUS_METRES, EXPLORE_RADIUS_METRES } from '@synchronia/domain';
import { sql } from 'kysely';
import { unseen } from '../../../platform/database/prepared-statements';
import { isAmong } from '../../../platform/database/store';
import { circleVector } from '../../geo';
import type { Sql } from './rank-matches';
import type { Reading } from './reading/read-keyword';
import { ANYWHERE, LABEL, phraseQuery, queryOf, REMOTENESS, type Term } from './reading/terms';

// A match's rank is the logarithm of how far it seems: its distance, times each term's remoteness.

/** Added to every distance, so that across one neighbourhood the words count for more than the walk. */
const SETTING_OUT_METRES = 4000;
const STEPS = 1e6;
/** Added to the rank of what is out of town. No words weigh as much. */
export const FAR = 1e9;
/** What the keyword names is as good as here, and the nearest of it still comes first. */
export const SHRINK = 1000;
/** The remoteness of a word that a partial match lacks. */
const MISSING = { listed: 20, other: 14, aside: 1.5 };

export const stepsOf = (remoteness: number) => Math.round(STEPS * Math.log(remoteness));

/** How far a match of this remoteness can be and still have this rank. */
export const metresAt = (rank: number, remoteness: number) =>
  Math.exp((rank % FAR) / STEPS) / remoteness - SETTING_OUT_METRES + 1;

/** Null for an empty query. */
export const matches = (query: string) =>
  sql<boolean>`search @@ ${unseen(query || null, 'tsquery')}`;

type Placed = 'deals' | 'businesses';

/** SQL: the straight line from a row to a point. Within a country it is as long as the way round. */
export function metresTo(table: Placed, point: Coordinates) {
  const { x, y, z } = circleVector({ ...point, radiusMetres: 0 });
  const closeness =
    table === 'deals'
      ? sql`x * ${x} + y * ${y} + z * ${z}`
      : sql`cosd(latitude) * (cosd(longitude) * ${x} + sind(longitude) * ${y}) + sind(latitude) * ${z}`;
  return sql<number>`(${sql.lit(EARTH_RADIUS_METRES)}::float8 * sqrt(abs(2 - 2 * (${closeness}))))`;
}

export const mentionQuery = ({ place }: Reading, mark = ANYWHERE) =>
  place?.mention && phraseQuery(place.mention, mark);

export const isNamed = (table: Placed, { namedIds }: Reading) =>
  isAmong(table === 'deals' ? 'business_id' : 'id', namedIds);

/**
 * SQL: how far a row is from the keyword's place, or else from the shopper. One that is about the
 * place, such as a trip to it, is just past its edge. One that mentions it is barely in town.
 */
export function seemingMetres(table: Placed, reading: Reading, near: Coordinates) {
  const { place, namedIds } = reading;
  const fromShopper = metresTo(table, near);
  if (!place) {
    return namedIds.length
      ? sql`(${fromShopper} / case when ${isNamed(table, reading)} then ${sql.lit(SHRINK)} else 1 end)`
      : fromShopper;
  }
  const [isAbout, isMentioned] = [LABEL, ANYWHERE].map((mark) => mentionQuery(reading, mark));
  if (!isAbout || !isMentioned) return metresTo(table, place);
  const extra = sql`least(${fromShopper} / ${sql.lit(SHRINK)}, 1000)`;
  return sql`least(${metresTo(table, place)}, case
    when ${matches(isAbout)} then ${place.radiusMetres}::float8 + ${extra}
    when ${matches(isMentioned)} then ${sql.lit(EXPLORE_RADIUS_METRES - 1000)} + ${extra} end)`;
}

export const isInTown = (metres: Sql) =>
  sql<boolean>`${metres} <= ${sql.lit(EXPLORE_RADIUS_METRES)}`;

export const distanceSteps = (metres: Sql) =>
  sql`round(${sql.lit(STEPS)} * ln(${metres} + ${sql.lit(SETTING_OUT_METRES)}))::bigint`;

export const farSteps = (metres: Sql) =>
  sql`case when ${isInTown(metres)} then 0 else ${sql.lit(FAR)} end`;

/** The same statement whatever ways the term has, so that its plan can be kept. */
export function termSteps({ ways, isListed, isAside }: Term) {
  const missing = isAside ? MISSING.aside : isListed ? MISSING.listed : MISSING.other;
  const cases = Object.values(REMOTENESS)
    .filter((remoteness) => remoteness < missing)
    .map((remoteness) => {
      const query = queryOf(ways.filter((way) => way.remoteness === remoteness));
      return sql`when search @@ ${query || null}::tsquery then ${sql.lit(stepsOf(remoteness))}`;
    });
  return sql`case ${sql.join(cases, sql` `)} else ${stepsOf(missing)}::integer end`;
}

/** The rank of a match in town that seems so far that it can only be an accident of long descriptions. */
export const isAccidental = (rank: number) => rank < FAR && rank > stepsOf(250_000);

export const sumOf = (steps: Sql[]) => sql`(${sql.join(steps, sql` + `)})`;
