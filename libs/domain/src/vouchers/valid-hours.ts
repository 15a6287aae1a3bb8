import { type ServiceHours, WEEKDAYS } from '../businesses/service-hours';
import { nairobiDay, nairobiWallTime, startOfNairobiDay } from '../formatting/format-time';
import type { Language } from '../messages/languages';
import { termsMessagesFor } from '../messages/terms-messages';

// A deal's `valid` hours are written like a business's, except that none at all means any time.

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * MINUTE_MS;
const LIFETIME_MS = 7 * DAY_MS;
/** Less than this is no real chance to use a voucher. */
const FAIR_CHANCE_MS = 15 * MINUTE_MS;

const toMinutes = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** The spans that have not ended by `from`, soonest first, for two weeks. */
function spansFrom(valid: ServiceHours[], from: Date) {
  const daysSinceMonday = (nairobiWallTime(from).getUTCDay() + 6) % 7;
  const mondayMs = +startOfNairobiDay(nairobiDay(from)) - daysSinceMonday * DAY_MS;
  return valid
    .filter(({ isClosed }) => !isClosed)
    .flatMap(({ day, startTime, endTime }) => {
      const [start, end] = [toMinutes(startTime), toMinutes(endTime)];
      const lengthMs = (end > start ? end - start : end - start + DAY_MINUTES) * MINUTE_MS;
      // Last week's too, since its Sunday night may not be over.
      return [-7, 0, 7, 14].map((days) => {
        const startMs = mondayMs + (days + WEEKDAYS.indexOf(day)) * DAY_MS + start * MINUTE_MS;
        return { startMs, endMs: startMs + lengthMs };
      });
    })
    .filter(({ endMs }) => endMs > +from)
    .sort((a, b) => a.startMs - b.startMs);
}

/** The first instant from `from` on at which a voucher can be used. Null if every day is closed. */
export function nextValidAt(valid: ServiceHours[], from: Date): Date | null {
  if (!valid.length) return from;
  const [span] = spansFrom(valid, from);
  return span ? new Date(Math.max(span.startMs, +from)) : null;
}

/** Whether a voucher with these hours can be used at `instant`, by Nairobi's clock. */
export const isValidAt = (valid: ServiceHours[], instant: Date) =>
  nextValidAt(valid, instant)?.getTime() === +instant;

const isMidnight = (ms: number) => +nairobiWallTime(new Date(ms)) % DAY_MS === 0;

/** A night belongs to the day on which it starts, so a deal's last one is not cut at midnight. */
function lastInstantMs(valid: ServiceHours[], dealEndsAt: Date) {
  const nextDayMs = +dealEndsAt + 1;
  if (!isMidnight(nextDayMs)) return +dealEndsAt;
  const nights = spansFrom(valid, new Date(nextDayMs)).filter(({ startMs }) => startMs < nextDayMs);
  return Math.max(+dealEndsAt, ...nights.map(({ endMs }) => endMs));
}

/**
 * When a voucher runs out: after 7 days, or with its deal. If its hours leave no fair chance to use
 * it by then, it lasts to the end of their next span.
 */
export function voucherEndsAt(valid: ServiceHours[], givenAt: Date, dealEndsAt: Date | null): Date {
  const lastMs = dealEndsAt ? lastInstantMs(valid, dealEndsAt) : Infinity;
  const usualMs = Math.min(+givenAt + LIFETIME_MS, lastMs);
  const chances = spansFrom(valid, givenAt).map(({ startMs, endMs }) => ({
    endMs,
    fairByMs: Math.max(startMs, +givenAt) + Math.min(FAIR_CHANCE_MS, endMs - startMs),
  }));
  const [first] = chances
    .filter(({ fairByMs, endMs }) => fairByMs <= endMs)
    .sort((a, b) => a.fairByMs - b.fairByMs);
  if (!first || first.fairByMs <= usualMs) return new Date(usualMs);
  // A day ends at 23:59, since 00:00 would read as the day after.
  return new Date(first.endMs - Number(isMidnight(first.endMs)));
}

const clockTime = (time: string) => time.replace(/^0/, '');

/** Such as `Mon–Fri 9:00–17:00; Sat`, where a day alone is all of it. Empty for any time. */
export function validText(valid: ServiceHours[], language: Language): string {
  const { days, everyDay } = termsMessagesFor(language);
  const daysByTimes = new Map<string, number[]>();
  WEEKDAYS.forEach((weekday, index) => {
    const spans = valid
      .filter(({ day, isClosed }) => day === weekday && !isClosed)
      .sort((a, b) => toMinutes(a.startTime) - toMinutes(b.startTime))
      .map(({ startTime, endTime }) => `${clockTime(startTime)}–${clockTime(endTime)}`);
    if (!spans.length) return;
    const times = spans.includes('0:00–24:00') ? '' : spans.join(', ');
    daysByTimes.set(times, [...(daysByTimes.get(times) ?? []), index]);
  });

  /** Three or more days in a row are a range. */
  const nameDays = (indexes: number[]) =>
    WEEKDAYS.map((weekday, index) => {
      const has = (offset: number) => indexes.includes(index + offset);
      if (!has(0) || (has(-1) && has(1))) return '';
      return (has(-1) && has(-2) ? '–' : ', ') + days[weekday];
    })
      .join('')
      .slice(', '.length);

  return [...daysByTimes]
    .map(([times, indexes]) =>
      `${indexes.length === WEEKDAYS.length ? everyDay : nameDays(indexes)} ${times}`.trim(),
    )
    .join('; ');
}

/** An instant within the coming week, such as `Sat 9:00`. */
export function weekMomentText(instant: Date, language: Language): string {
  const wall = nairobiWallTime(instant);
  const weekday = WEEKDAYS[(wall.getUTCDay() + 6) % 7] ?? 'Monday';
  return `${termsMessagesFor(language).days[weekday]} ${clockTime(wall.toISOString().slice(11, 16))}`;
}
