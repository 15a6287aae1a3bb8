import { nairobiWallTime } from '../region/nairobi-time';
import { type ServiceHours, type Weekday, WEEKDAYS } from './service-hours';

const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

const toMinutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** Monday is 0. */
const dayIndex = (instant: Date) => (nairobiWallTime(instant).getUTCDay() + 6) % 7;

export const nairobiWeekday = (instant: Date) => WEEKDAYS[dayIndex(instant)] as Weekday;

/** By Nairobi's clock, whatever the device's. Null when the hours are not known. */
export function isOpenAt(hours: ServiceHours[], instant: Date): boolean | null {
  if (!hours.length) return null;
  const wall = nairobiWallTime(instant);
  const minuteOfWeek =
    dayIndex(instant) * DAY_MINUTES + wall.getUTCHours() * 60 + wall.getUTCMinutes();

  return hours.some(({ day, isClosed, startTime, endTime }) => {
    if (isClosed) return false;
    const [start, end] = [toMinutes(startTime), toMinutes(endTime)];
    const openMinutes = end > start ? end - start : end - start + DAY_MINUTES;
    const opensAt = WEEKDAYS.indexOf(day) * DAY_MINUTES + start;
    return (minuteOfWeek - opensAt + WEEK_MINUTES) % WEEK_MINUTES < openMinutes;
  });
}
