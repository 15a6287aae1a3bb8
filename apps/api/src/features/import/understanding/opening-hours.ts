import { type ServiceHours, type Weekday, WEEKDAYS } from '@synchronia/domain';
import { Fault } from './records';

type Span = Pick<ServiceHours, 'startTime' | 'endTime'>;

const MAX_LENGTH = 500;
const DAY_CODES = WEEKDAYS.map((day) => day.slice(0, 2).toLowerCase());
const DAY = `(?:${DAY_CODES.join('|')})`;
const DAYS = `${DAY}(?:-${DAY})?`;
const SPAN = String.raw`\d?\d:[0-5]\d-\d?\d:[0-5]\d`;
// A rule after `;` replaces the hours of its days, and one after `,` adds to them.
const RULE = new RegExp(`(^|[;,])(${DAYS}(?:,${DAYS})*)? ?(off|closed|${SPAN}(?:,${SPAN})*)`, 'gy');

const notWeekly = new Fault(
  'is not a weekly timetable such as "Mo-Fr 08:00-17:00; Sa 09:00-13:00"',
);

/**
 * Reads the weekly part of OpenStreetMap's `opening_hours` syntax. Holidays, seasons and open ends
 * have no place in a week of service hours, so a value with one is refused whole.
 */
export function readOpeningHours(text: string): ServiceHours[] | Fault {
  if (text.length > MAX_LENGTH) return notWeekly;
  const tidy = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?([-,;]) ?/g, '$1')
    .replace(/;$/, '')
    .replaceAll('24/7', '00:00-24:00');
  const rules = [...tidy.matchAll(RULE)];
  if (!tidy || rules.map(([rule]) => rule).join('') !== tidy) return notWeekly;

  const week = new Map<Weekday, Span[]>();
  for (const [, joint, days, times = ''] of rules) {
    const isClosed = times === 'off' || times === 'closed';
    const spans = isClosed ? [] : readSpans(times);
    if (spans instanceof Fault) return spans;
    for (const day of days?.split(',').flatMap(daysInRange) ?? WEEKDAYS) {
      week.set(day, [...((joint === ',' && !isClosed && week.get(day)) || []), ...spans]);
    }
  }
  return WEEKDAYS.flatMap((day): ServiceHours[] => {
    const open = week.get(day)?.map((span) => ({ day, isClosed: false, ...span }));
    return open?.length ? open : [{ day, isClosed: true, startTime: '', endTime: '' }];
  });
}

/** A range may run past Sunday, as `sa-tu` does. */
function daysInRange(range: string): Weekday[] {
  const [first = 0, last = first] = range.split('-').map((code) => DAY_CODES.indexOf(code));
  return [...WEEKDAYS, ...WEEKDAYS].slice(first, (last < first ? last + 7 : last) + 1);
}

function readSpans(times: string): Span[] | Fault {
  const spans: Span[] = [];
  for (const span of times.split(',')) {
    const [start = '', end = ''] = span.split('-');
    if (end.length < 5) return new Fault(`closes at ${end}, which may be morning or afternoon`);
    const startTime = start.padStart(5, '0');
    if (startTime >= '24:00' || end > '24:00') return notWeekly;
    spans.push({ startTime, endTime: startTime === '00:00' && end === '00:00' ? '24:00' : end });
  }
  return spans;
}
