import {
  nairobiDay,
  nairobiWallTime,
  nairobiWeekday,
  startOfNairobiDay,
  type Understood,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { isOpen } from '../deals/feed-conditions';

type When = NonNullable<Understood['when']>;

const DAY_MS = 86_400_000;
const NIGHT = { from: '19:00', until: '04:00' };

// Times are `HH:mm`, so they compare as text. An end at or before the start is on the next day.
const SPANS_LEFT = `$[*] ? (@.isClosed == false && @.day == $day && (@.endTime > $from || @.endTime <= @.startTime))`;

const HOURS = ['businesses.service_hours', 'deals.valid'];

// Asked deal by deal. The planner would rather read the hours of every business first.
const ofBusiness = (condition: unknown) =>
  sql<boolean>`exists (select from businesses where businesses.id = deals.business_id and ${condition} offset 0)`;

/** The days that it means, each with the time from which it counts. */
function daysOf(when: When, now: Date, time: string) {
  const week = Array.from({ length: 7 }, (_, ahead) => {
    const instant = new Date(+now + ahead * DAY_MS);
    const from = ahead ? '00:00' : when === 'tonight' && time < NIGHT.from ? NIGHT.from : time;
    return {
      ahead,
      from,
      day: nairobiWeekday(instant),
      midnight: startOfNairobiDay(nairobiDay(instant)),
    };
  });
  if (when === 'tomorrow') return week.slice(1, 2);
  if (when === 'today' || when === 'tonight') return week.slice(0, 1);
  // On a Sunday, the weekend is what is left of this one.
  if (when === 'weekend')
    return week.filter(({ day, ahead }) => day === 'Sunday' || (day === 'Saturday' && ahead < 6));
  return week.filter(({ day }) => day === when);
}

/**
 * SQL about a row of `deals`: it lasts until then, the business is open and a voucher is valid.
 * Hours that are not listed count as open, except for "open now", which is the feed's filter.
 */
export function isUsable(when: When, now: Date) {
  const time = nairobiWallTime(now).toISOString().slice(11, 16);
  const unlessUnlisted = (isOpenBy: (column: string) => unknown) =>
    sql.join(
      HOURS.map((column) => sql`(${sql.ref(column)} = '[]' or ${isOpenBy(column)})`),
      sql` and `,
    );
  const atPresent = unlessUnlisted((column) => isOpen(now, column));
  if (when === 'now') return ofBusiness(sql`businesses.service_hours <> '[]' and ${atPresent}`);

  const onDays = daysOf(when, now, time).map(
    ({ day, from, midnight }) =>
      sql`(coalesce(deals.ends_at > ${midnight}, true) and ${unlessUnlisted(
        (column) =>
          sql`jsonb_path_exists(${sql.ref(column)}, ${SPANS_LEFT}::jsonpath, ${JSON.stringify({ day, from })}::jsonb)`,
      )})`,
  );
  const isSmallHours = when === 'tonight' && time < NIGHT.until;
  return ofBusiness(
    sql`(${sql.join(isSmallHours ? [sql`(${atPresent})`, ...onDays] : onDays, sql` or `)})`,
  );
}
