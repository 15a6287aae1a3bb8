import { nairobiWallTime, nairobiWeekday } from '@synchronia/domain';
import { sql } from 'kysely';

const DAY_MS = 86_400_000;

// Times are `HH:mm`, so they compare as text. An end at or before the start is on the next day.
const OPEN_SPANS = `$[*] ? (@.isClosed == false && (
  (@.day == $today && @.startTime <= $time && (@.endTime > $time || @.endTime <= @.startTime))
  || (@.day == $yesterday && @.endTime <= @.startTime && @.endTime > $time)))`;

/** The domain's `isOpenAt`, as SQL about a row of `businesses`. Unknown hours are not open. */
export function isOpen(instant: Date) {
  const clock = JSON.stringify({
    today: nairobiWeekday(instant),
    yesterday: nairobiWeekday(new Date(+instant - DAY_MS)),
    time: nairobiWallTime(instant).toISOString().slice(11, 16),
  });
  return sql<boolean>`jsonb_path_exists(
    businesses.service_hours, ${OPEN_SPANS}::jsonpath, ${clock}::jsonb)`;
}
