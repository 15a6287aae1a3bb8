import { nairobiDay } from '../formatting/format-time';
import {
  isOpenAt,
  nairobiWeekday,
  type ServiceHours,
  type Weekday,
  WEEKDAYS,
} from './service-hours';

/** From one time of a day to another. An end at or before the start is on the next day. */
export type Span = Pick<ServiceHours, 'startTime' | 'endTime'>;

const DAY_MS = 86_400_000;

/** A week as it is stored: every day in order, and one with no spans as closed. */
export const wholeWeek = (spansOf: (day: Weekday) => Span[]) =>
  WEEKDAYS.flatMap((day): ServiceHours[] => {
    const open = spansOf(day).map((span) => ({ day, isClosed: false, ...span }));
    return open.length ? open : [{ day, isClosed: true, startTime: '', endTime: '' }];
  });

const startsWithin = (span: Span, { startTime, endTime }: Span) =>
  span.startTime >= startTime && (span.startTime < endTime || endTime <= startTime);

/** Whether two spans of one day share any time. */
export const spansOverlap = (a: Span, b: Span) => startsWithin(a, b) || startsWithin(b, a);

/** Whether a span is the whole of its day. */
export const isAllDay = ({ startTime, endTime }: Span) =>
  startTime === '00:00' && endTime === '24:00';

/** Whether the hours limit nothing: there are none, or they are all of every day. */
export const isAnyTime = (hours: ServiceHours[]) =>
  !hours.length || WEEKDAYS.every((day) => hours.some((it) => it.day === day && isAllDay(it)));

/** Whether any of the hours falls between two instants, both included. */
export function isOpenBetween(hours: ServiceHours[], from: Date, to: Date) {
  if (isOpenAt(hours, from)) return true;
  const days = Array.from({ length: 8 }, (_, index) => new Date(+from + index * DAY_MS));
  return days.some((instant) =>
    hours.some(({ day, isClosed, startTime }) => {
      if (isClosed || day !== nairobiWeekday(instant)) return false;
      const opensAt = new Date(`${nairobiDay(instant)}T${startTime}+03:00`);
      return opensAt >= from && opensAt <= to;
    }),
  );
}
