import type { ServiceHours } from '../businesses/service-hours';
import { nairobiDay, nairobiWallTime, startOfNairobiDay } from '../formatting/format-time';
import { isValidAt } from '../vouchers/valid-hours';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Who may join a group: anyone nearby, the starter's friends, or whoever has its link. */
export const AUDIENCES = ['public', 'friends', 'link'] as const;

/** One of `AUDIENCES`. */
export type Audience = (typeof AUDIENCES)[number];

/** The bounds of a plan. */
export const planLimits = {
  noteLength: 280,
  /** From the group's start, however often it is moved. */
  aheadDays: 14,
  moves: 10,
  /** A group with no time stays open this long, and any holds stock for its empty seats this long. */
  holdHours: 24,
  reminderHours: 2,
  /** How long a meeting is taken to last. */
  meetingHours: 2,
  /** Its vouchers last at least this long past its start. */
  voucherHours: 6,
} as const;

/** What decides when a group may meet. */
export interface MeetingBounds {
  now: Date;
  startedAt: Date;
  valid: ServiceHours[];
  /** The deal's last instant, if it has one. */
  notAfter: Date | null;
}

/** The latest time that a group which started then may meet. */
export const latestMeetAt = (startedAt: Date) =>
  new Date(+startedAt + planLimits.aheadDays * DAY_MS);

/** Why a group cannot meet then, or undefined if it can. */
export function whyNotMeetAt(meetAt: Date, { now, startedAt, valid, notAfter }: MeetingBounds) {
  if (meetAt <= now) return 'past';
  if (notAfter && meetAt > notAfter) return 'afterDeal';
  if (meetAt > latestMeetAt(startedAt)) return 'tooFar';
  return isValidAt(valid, meetAt) ? undefined : 'outsideHours';
}

const STEP_MS = HOUR_MS / 2;

/** The times to offer, by Nairobi's day: each half hour that is allowed, and each opening time. */
export function meetingChoices(bounds: MeetingBounds) {
  const firstMs = +startOfNairobiDay(nairobiDay(bounds.now));
  const openings = bounds.valid
    .filter(({ isClosed }) => !isClosed)
    .map(({ startTime }) => Date.parse(`1970-01-01T${startTime}Z`));
  const halfHours = Array.from({ length: DAY_MS / STEP_MS }, (_, index) => index * STEP_MS);
  const offsets = [...new Set([...halfHours, ...openings])].sort((a, b) => a - b);
  return Array.from({ length: planLimits.aheadDays + 1 }, (_, index) => firstMs + index * DAY_MS)
    .map((dayMs) => ({
      day: nairobiDay(new Date(dayMs)),
      times: offsets
        .map((offsetMs) => new Date(dayMs + offsetMs))
        .filter((time) => !whyNotMeetAt(time, bounds))
        .map((time) => time.toISOString()),
    }))
    .filter(({ times }) => times.length);
}

/** Of one day's `times`, the closest by the clock to an earlier choice, or else to the early evening. */
export function closestTimeOfDay(times: string[], earlier?: string) {
  const clockMs = (time: string) => +nairobiWallTime(new Date(time)) % DAY_MS;
  const wantedMs = earlier ? clockMs(earlier) : 18 * HOUR_MS;
  const offMs = (time: string) => Math.abs(clockMs(time) - wantedMs);
  return [...times].sort((a, b) => offMs(a) - offMs(b))[0];
}

const INSTANT =
  /^(\d{4}-\d\d-\d\d)T((?:[01]\d|2[0-3]):\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:\d\d)?$/;

/** An ISO 8601 day and time. With no offset it is Nairobi's. Undefined for anything else. */
export function parseMeetAt(text: string) {
  const [, day, time, offset = '+03:00'] = INSTANT.exec(text) ?? [];
  const instant = new Date(`${day}T${time}${offset}`);
  // Date would read 30 February as a day in March.
  const isReal = day && !isNaN(+instant) && nairobiDay(startOfNairobiDay(day)) === day;
  return isReal ? instant : undefined;
}
