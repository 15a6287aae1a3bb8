import { nairobiWeekday } from '../businesses/service-hours';
import {
  monthName,
  nairobiDay,
  nairobiWallTime,
  startOfNairobiDay,
} from '../formatting/format-time';
import type { Language } from '../messages/languages';
import { happeningMessagesFor } from '../messages/happening-messages';

const DAY_MS = 24 * 3_600_000;

const midnightMs = (instant: Date) => +startOfNairobiDay(nairobiDay(instant));

/** The time of day in Nairobi, such as `7 pm`. */
export function meetClockText(meetAt: string, language: Language) {
  const wall = nairobiWallTime(new Date(meetAt));
  return happeningMessagesFor(language).time.clock(wall.getUTCHours(), wall.getUTCMinutes());
}

/** Such as `Friday 10 Jan`. Given `now`, a day within a week is `Today`, `Tomorrow` or `Friday`. */
export function meetDayText(meetAt: string, language: Language, now?: Date) {
  const { today, tomorrow, weekdays } = happeningMessagesFor(language).time;
  const instant = new Date(meetAt);
  const weekday = weekdays[nairobiWeekday(instant)];
  const daysAhead = now ? (midnightMs(instant) - midnightMs(now)) / DAY_MS : -1;
  if (daysAhead >= 0 && daysAhead < 7) return [today, tomorrow][daysAhead] ?? weekday;
  const wall = nairobiWallTime(instant);
  return `${weekday} ${wall.getUTCDate()} ${monthName(wall, language)}`;
}

/** Such as `Friday 7 pm`. Leave `now` out of words that are read later, which then have the date. */
export function meetTimeText(meetAt: string, language: Language, now?: Date) {
  const day = meetDayText(meetAt, language, now);
  return `${day}${/\d/.test(day) ? ',' : ''} ${meetClockText(meetAt, language)}`;
}
