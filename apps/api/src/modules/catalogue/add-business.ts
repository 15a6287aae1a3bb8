import { type Coordinates, metresBetween } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../platform/actor';
import { lockName, type Store } from '../../platform/database/store';
import { conflict } from '../../platform/errors';
import { isPublished, isVisibleBusiness } from './conditions';
import { SAME_WITHIN_METRES } from './rules';
import { twinKey } from './twins/twin-names';
import { matchKey } from './values/typed-values';

interface Place extends Coordinates {
  name: string;
}

// A pin that is set by hand, and a place from a map, can each be some streets off.
const LIKELY_WITHIN_METRES = 1000;
const LIKELY_WITHIN_DEGREES = 0.01;
const LEAST_LIKENESS = 0.5;
const TWINS_SHOWN = 5;

/** The listed businesses nearby whose name is like this one, the likeliest first. */
export async function findSimilarNearby(store: Store, place: Place) {
  const { name, latitude, longitude } = place;
  const eastDegrees = LIKELY_WITHIN_DEGREES / Math.cos((latitude * Math.PI) / 180);
  const folded = (text: unknown) => sql`array_to_string(search_words(${text}), ' ')`;
  const [theirs, ours] = [folded(sql.ref('name')), folded(name)];
  const likeness = sql<number>`case when name_key = ${matchKey(name)} then 2 else greatest(
    strict_word_similarity(${ours}, ${theirs}), strict_word_similarity(${theirs}, ${ours})) end`;
  const rows = await store.db
    .selectFrom('businesses')
    .select(['id', 'latitude', 'longitude', likeness.as('likeness')])
    .where('latitude', '>=', latitude - LIKELY_WITHIN_DEGREES)
    .where('latitude', '<=', latitude + LIKELY_WITHIN_DEGREES)
    .where('longitude', '>=', longitude - eastDegrees)
    .where('longitude', '<=', longitude + eastDegrees)
    .where('removedAt', 'is', null)
    .where(isVisibleBusiness(store))
    .where(likeness, '>=', LEAST_LIKENESS)
    .execute();
  return rows
    .map((row) => ({ ...row, metres: metresBetween(place, row) }))
    .filter(({ metres }) => metres <= LIKELY_WITHIN_METRES)
    .sort((a, b) => b.likeness - a.likeness || a.metres - b.metres)
    .slice(0, TWINS_SHOWN)
    .map(({ id }) => id);
}

/** Call it in a transaction, with checked values. Resolves to the new business's id. */
export async function addListedBusiness(
  { db, clock }: Store,
  actor: Actor,
  values: Place & Record<'city' | 'address' | 'whatsapp', string>,
) {
  assertOperator(actor);
  const nameKey = matchKey(values.name);
  // The lock that a renaming takes, so that two of one name see each other.
  await lockName(db, nameKey);
  const namesakes = await db
    .selectFrom('businesses')
    .select(['latitude', 'longitude'])
    .where(
      sql<boolean>`(name_key = ${nameKey} or twin_key(name) = ${twinKey(values.name) || null})`,
    )
    .where('isDemo', '=', false)
    .where('removedAt', 'is', null)
    .where(isPublished('businesses'))
    .execute();
  if (namesakes.some((other) => metresBetween(values, other) <= SAME_WITHIN_METRES)) {
    throw conflict('twin-exists', (say) => say.operator.twinExists(SAME_WITHIN_METRES));
  }
  const { id } = await db
    .insertInto('businesses')
    .values({ ...values, nameKey, createdAt: clock() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
