import { nairobiWallTime } from '../formatting/format-time';

/** Monday first. */
export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

/** A day as the wire names it, in English whatever the language. */
export type Weekday = (typeof WEEKDAYS)[number];

/**
 * One span of one day in Africa/Nairobi, as `HH:mm`. An end at or before the start is on the next
 * day, all day is 00:00 to 24:00, a split day has two entries, and a closed day has empty times.
 */
export interface ServiceHours {
  day: Weekday;
  isClosed: boolean;
  startTime: string;
  endTime: string;
}

const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;

const toMinutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** Monday is 0. */
const dayIndex = (instant: Date) => (nairobiWallTime(instant).getUTCDay() + 6) % 7;

/** The day of the week in Nairobi at `instant`. */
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
