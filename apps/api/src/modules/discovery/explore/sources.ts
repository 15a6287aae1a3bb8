import { sql } from 'kysely';
import { PREPARED } from '../../../platform/database/prepared-statements';
import { isAmong, type Store } from '../../../platform/database/store';
import { isVisibleBusiness } from '../../catalogue';
import { spotsWithin } from '../../geo';
import { isListed } from '../community/people';
import type { Search } from './deal-conditions';
import type { Source } from './rank-matches';
import { ANYWHERE, anyOf, LABEL, NAME, phraseQuery, queryOfAll, REMOTENESS } from './reading/terms';
import {
  distanceSteps,
  farSteps,
  isInTown,
  matches,
  metresTo,
  seemingMetres,
  stepsOf,
  sumOf,
} from './remoteness';

/** A name is no sentence: Karen may be a person, and Tonight a bar. So each word is just a word. */
function everyWord(words: string[], mark: string, isStart = false) {
  return phraseQuery([...new Set(words)].join(' '), mark, isStart);
}

/** From this rank on, a person was found only by a correction. */
export const CORRECTED_PERSON = 4;

/** The people whom a search finds, the newest first among equals. */
export function personSource(store: Store, viewerId: string, { reading, circle }: Search): Source {
  const { typed, words } = reading;
  const queries = typed.length
    ? [
        ...[false, true].flatMap((isStart) =>
          [NAME, LABEL].map((mark) => everyWord(typed, mark, isStart)),
        ),
        everyWord(words, LABEL),
      ]
    : [];
  // Only a person's spot is read, so no series of searches can tell where in it they are.
  const spots = circle && spotsWithin(circle).map(({ cell }) => cell);
  return {
    table: 'users',
    where: sql`${isListed(store, viewerId)} and id <> ${viewerId}
      ${spots ? sql`and spot = any(${spots}::integer[])` : sql``}
      ${queries.length ? sql`and ${matches(anyOf(queries.slice(-2)))}` : sql``}`,
    order: { tiers: queries.length ? queries.map(matches) : [sql`true`] },
    merit: sql`created_at`,
    isMoment: true,
  };
}

/** The businesses whose name has the keyword, or has what it means and is at its place. */
export function businessSource(store: Store, { reading, near, circle }: Search): Source {
  const { words, terms, place } = reading;
  const metres = seemingMetres('businesses', reading, near);
  const meant = queryOfAll(terms, REMOTENESS.synonym);
  const isWhole = matches(everyWord(words, NAME));
  const isMeant = meant
    ? sql`(${matches(meant)} and ${place ? isInTown(metres) : sql`true`})`
    : sql`false`;
  const where = sql`(${matches(everyWord(words, ANYWHERE, true))} or ${isMeant})
    and removed_at is null and ${isVisibleBusiness(store)}
    ${circle ? sql`and ${metresTo('businesses', circle)} <= ${circle.radiusMetres}` : sql``}`;
  const rank = sumOf([
    distanceSteps(metres),
    farSteps(metres),
    sql`case when ${isWhole} then 0 when ${isMeant} then ${sql.lit(stepsOf(REMOTENESS.synonym))}
      when ${matches(everyWord(words, NAME, true))} then ${sql.lit(stepsOf(REMOTENESS.start))}
      else ${sql.lit(stepsOf(REMOTENESS.detail))} end`,
  ]);
  return {
    table: 'businesses',
    where,
    order: { rank, reaching: [() => where] },
    // The less of a name is left over, the nearer it is to what was typed.
    merit: sql`-length(name)`,
  };
}

/** In the order of `ids`. */
export async function findBusinesses({ db }: Store, ids: string[]) {
  if (!ids.length) return [];
  const rows = await db
    .selectFrom('businesses')
    .select(['id', 'name', 'city', 'logo'])
    .where(isAmong('id', ids))
    .modifyEnd(PREPARED)
    .execute();
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
