import { consoleLimits, type Coordinates, foldText, nairobiDay } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { areaNameAt } from '../../geo';

const DAY_MS = 86_400_000;
const MAX_LENGTH = 60;
const CANDIDATES = 200;
/** An email or a phone number, which would name a person. */
const PERSONAL = /@|(\d\D{0,2}){7}/;

/** Counts a search that found nothing, by the day and never by who made it. */
export async function countEmptySearch({ db, clock }: Store, typed: string, centre?: Coordinates) {
  const keyword = foldText(typed).replace(/\s+/g, ' ');
  if (!keyword || keyword.length > MAX_LENGTH || PERSONAL.test(keyword)) return;
  const area = (centre && areaNameAt(centre)) ?? '';
  await db
    .insertInto('emptySearches')
    .values({ day: nairobiDay(clock()), keyword, area, count: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'keyword', 'area'])
        .doUpdateSet({ count: sql`empty_searches.count + 1` }),
    )
    .execute();
}

/** The most frequent first. The app searches as people type, so a half-typed word is left out. */
export async function findEmptySearches({ db }: Store, firstDay: string, limit: number) {
  const searches = await db
    .selectFrom('emptySearches')
    .select(['keyword', 'area', sql<number>`sum(count)`.as('count')])
    .where('day', '>=', firstDay)
    .groupBy(['keyword', 'area'])
    .orderBy(sql`sum(count) desc, keyword, area`)
    .limit(CANDIDATES)
    .execute();
  const isHalfTyped = ({ keyword, area, count }: (typeof searches)[number]) =>
    searches.some(
      (longer) =>
        longer.area === area &&
        longer.count >= count &&
        longer.keyword !== keyword &&
        longer.keyword.startsWith(keyword),
    );
  return searches.filter((search) => !isHalfTyped(search)).slice(0, limit);
}

export const removeOldSearches = ({ db, clock }: Store) =>
  db
    .deleteFrom('emptySearches')
    .where('day', '<', nairobiDay(new Date(+clock() - consoleLimits.emptySearchKeptDays * DAY_MS)))
    .execute();
