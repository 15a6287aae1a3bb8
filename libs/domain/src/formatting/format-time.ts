import { MONTHS as en } from '../messages/en/months';
import type { Language } from '../messages/languages';
import { MONTHS as sw } from '../messages/sw/months';

const DATE_LOCALES: Record<Language, string> = { en: 'en-GB', sw: 'sw-KE' };
const IN_NAIROBI = { dateStyle: 'medium', timeZone: 'Africa/Nairobi' } as const;

/** The short name of the month of a `nairobiWallTime`. */
export const monthName = (wall: Date, language: Language) =>
  ({ en, sw })[language].split(' ')[wall.getUTCMonth()];

/** The day in Nairobi on which an ISO instant falls, such as `31 Jan 2031`. */
export function formatDay(instant: string, language: Language) {
  // Not `Intl`, whose words differ between a server and a phone, which must draw the same page.
  const wall = nairobiWallTime(new Date(instant));
  return `${wall.getUTCDate()} ${monthName(wall, language)} ${wall.getUTCFullYear()}`;
}

/** An ISO instant as a clock in Nairobi shows it, such as `31 Jan 2031, 14:05`. */
export const formatMoment = (instant: string, language: Language) =>
  new Date(instant).toLocaleString(DATE_LOCALES[language], { ...IN_NAIROBI, timeStyle: 'short' });

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** A countdown, as `HH:mm:ss`. It stops at zero. */
export function formatTimeLeft(leftMs: number): string {
  const seconds = Math.max(0, Math.ceil(leftMs / 1000));
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map(twoDigits)
    .join(':');
}

// Kenya keeps UTC+3 all year, so no time zone database is needed.
const OFFSET_MS = 3 * 3_600_000;

/** An instant moved so that its `getUTC…` methods read Nairobi's calendar and clock. */
export const nairobiWallTime = (instant: Date) => new Date(+instant + OFFSET_MS);

/** The day in Africa/Nairobi, as `YYYY-MM-DD`. */
export const nairobiDay = (instant: Date) => nairobiWallTime(instant).toISOString().slice(0, 10);

/** Midnight in Nairobi at the start of a `YYYY-MM-DD` day. */
export const startOfNairobiDay = (day: string) => new Date(`${day}T00:00:00.000+03:00`);

/** The last millisecond in Nairobi of a `YYYY-MM-DD` day. */
export const endOfNairobiDay = (day: string) => new Date(`${day}T23:59:59.999+03:00`);
