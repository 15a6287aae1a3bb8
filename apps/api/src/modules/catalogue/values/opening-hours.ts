import { type ServiceHours, type Weekday, WEEKDAYS } from '@synchronia/domain';
import { Fault, MAX_TYPED_LENGTH, plainTyping, type Warn } from './typed-values';

type Span = Pick<ServiceHours, 'startTime' | 'endTime'>;

const DAY_CODES = WEEKDAYS.map((day) => day.slice(0, 2).toLowerCase());
const DAY = `(?:${DAY_CODES.join('|')}|ph)`;
const DAYS = `${DAY}(?:-${DAY})?`;
const SPAN = String.raw`\d?\d:[0-5]\d-\d?\d:[0-5]\d`;
// A rule after `;` replaces the hours of its days, and one after `,` adds to them.
const RULE = new RegExp(`(^|[;,])(${DAYS}(?:,${DAYS})*)? ?(off|${SPAN}(?:,${SPAN})*)`, 'gy');

const notWeekly = new Fault(
  'is not a weekly timetable such as "Mo-Fr 08:00-17:00; Sa 09:00-13:00"',
);

/**
 * Reads the weekly part of OpenStreetMap's `opening_hours` syntax, and hours as people type them.
 * Seasons and open ends have no place in a week of service hours, so a value with one is refused.
 */
export function readOpeningHours(text: string, warn?: Warn): ServiceHours[] | Fault {
  const tidy = text.length > MAX_TYPED_LENGTH ? notWeekly : respellHours(text);
  if (tidy instanceof Fault) return tidy;
  const rules = [...tidy.matchAll(RULE)];
  if (!tidy || rules.map(([rule]) => rule).join('') !== tidy) return notWeekly;

  const week = new Map<Weekday, Span[]>();
  for (const [, joint, days, times = ''] of rules) {
    // By the syntax, "Mo 08:00-13:00; 14:00-17:00" opens all week at two, which no one means.
    if (joint && !days) return notWeekly;
    const isClosed = times === 'off';
    const spans = isClosed ? [] : readSpans(times);
    if (spans instanceof Fault) return spans;
    if (days && /ph-|-ph/.test(days)) return notWeekly;
    for (const day of days?.split(',').flatMap(daysInRange) ?? WEEKDAYS) {
      const earlier = (joint === ',' && !isClosed && week.get(day)) || [];
      if (earlier.some((span) => spans.some((other) => overlap(span, other)))) {
        return new Fault(`gives ${day} twice: put ";" before a day whose hours differ`);
      }
      week.set(day, [...earlier, ...spans]);
    }
  }
  if (!week.size) return notWeekly;
  // "Sunday closed" says nothing of when the business is open.
  if (week.size < WEEKDAYS.length && ![...week.values()].flat().length) return notWeekly;
  if (tidy.includes('ph')) {
    if (!warn) return notWeekly;
    warn('was read without its public holidays');
  }
  if ([...week.values()].flat().some(looksLikeOfficeHours)) {
    warn?.('was read as open through the night: for an afternoon, write 17:00 or 5pm');
  }
  return WEEKDAYS.flatMap((day): ServiceHours[] => {
    const open = week.get(day)?.map((span) => ({ day, isClosed: false, ...span }));
    return open?.length ? open : [{ day, isClosed: true, startTime: '', endTime: '' }];
  });
}

const startsWithin = (span: Span, { startTime, endTime }: Span) =>
  span.startTime >= startTime && (span.startTime < endTime || endTime <= startTime);

const overlap = (a: Span, b: Span) => startsWithin(a, b) || startsWithin(b, a);

/** As 09:00-05:00 does. */
const looksLikeOfficeHours = ({ startTime, endTime }: Span) =>
  endTime >= '04:00' && endTime < startTime && startTime < '12:00';

/** A range may run past Sunday, as `sa-tu` does. */
function daysInRange(range: string): Weekday[] {
  if (range === 'ph') return [];
  const [first = 0, last = first] = range.split('-').map((code) => DAY_CODES.indexOf(code));
  return [...WEEKDAYS, ...WEEKDAYS].slice(first, (last < first ? last + 7 : last) + 1);
}

function readSpans(times: string): Span[] | Fault {
  const spans: Span[] = [];
  for (const span of times.split(',')) {
    const [startTime = '', written = ''] = span.split('-');
    // The syntax counts on past midnight: 26:00 is 02:00 on the next day.
    const end =
      written > '24:00'
        ? written.replace(/\d+/, (hour) => `${+hour - 24}`.padStart(2, '0'))
        : written;
    if (end !== written && end > startTime) return new Fault(`has ${span}, which is over 24 hours`);
    if (startTime === '12:00' && end === '12:00') {
      return new Fault('closes at 12:00, which may be noon or midnight');
    }
    if (startTime >= '24:00') return notWeekly;
    spans.push({ startTime, endTime: startTime === '00:00' && end === '00:00' ? '24:00' : end });
  }
  return spans;
}

const dayCode = (index: number) => WEEKDAYS[index]?.slice(0, 2);

/** A week in OpenStreetMap's `opening_hours` syntax, as the importer reads it. Empty when unknown. */
export function hoursText(hours: ServiceHours[]): string {
  if (!hours.length) return '';
  const timesByDay = WEEKDAYS.map((day) =>
    hours
      .filter((entry) => entry.day === day && !entry.isClosed)
      .map(({ startTime, endTime }) => `${startTime}-${endTime}`)
      .join(','),
  );
  const rules = [...new Set(timesByDay)]
    .filter(Boolean)
    .map((times) => `${dayRanges(timesByDay.map((own) => own === times))} ${times}`);
  return rules.join('; ') || 'Mo-Su off';
}

/** Such as `Mo-We,Fr`. */
const dayRanges = (isIncluded: boolean[]) =>
  isIncluded
    .flatMap((included, first) => {
      if (!included || isIncluded[first - 1]) return [];
      const last = [...isIncluded, false].indexOf(false, first) - 1;
      return first === last ? dayCode(first) : `${dayCode(first)}-${dayCode(last)}`;
    })
    .join(',');

const DAY_NAME =
  /\b(mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?(?![a-z])\.?/g;
const CLOCK = String.raw`(\d\d?)(?:[:.h]?([0-5]\d))?(?::00)? ?(am|pm)?(?: ?(?:hrs|h)\b)?`;
const TYPED_SPAN = new RegExp(String.raw`(?<![\d:.])${CLOCK}-${CLOCK}(?![\d:])`, 'g');
const TYPED_DAYS = `${DAY}(?:[-,]${DAY})*`;
const TIMES = String.raw`(?:off|\d[\d:-]+(?:,\d[\d:-]+)*)`;
const DAYS_LAST = new RegExp(`^(?:${TIMES} ${TYPED_DAYS}(?:[;, ]|$))+$`);

const WORDS: [RegExp, string][] = [
  [/24 ?[/x] ?7|\b24 ?(hours|hrs?|h)\b( a day)?|\ball day\b|\balways open\b/g, '00:00-24:00'],
  [/\b(daily|every ?day|all week|7 days( a week)?)\b/g, 'mo-su'],
  [/\bweekdays?\b/g, 'mo-fr'],
  [/\bweekends?\b/g, 'sa-su'],
  [/\b(public )?holidays?\b/g, 'ph'],
  [/\b(12(:00)? ?)?(noon|midday)\b/g, '12pm'],
  [/\b(12(:00)? ?)?midnight\b/g, '12am'],
  [/(?<![a-z])([ap])\.? ?m\b\.?/g, '$1m'],
  [/\b(to|till?|until|through|thru)\b/g, '-'],
  [/&|\band\b|\//g, ','],
  [/\|/g, ';'],
  [/\bclosed\b/g, 'off'],
  [/\b(open|from|on)\b|[()]|(?<=[a-z]) ?:/g, ' '],
  [/ +/g, ' '],
  [/ ?([-,;]) ?/g, '$1'],
  [/[,;]{2,}/g, ';'],
];

/** Respells hours as people type them ("Mon to Fri 8am-5pm") in lower-case `opening_hours` syntax. */
function respellHours(cell: string): string | Fault {
  const named = plainTyping(cell.replace(/[\r\n]+/g, ';')).replace(DAY_NAME, (day) =>
    day.slice(0, 2),
  );
  let fault: Fault | undefined;
  const text = WORDS.reduce((sofar, [word, spelling]) => sofar.replace(word, spelling), named)
    .replace(TYPED_SPAN, (span, ...parts: (string | undefined)[]) => {
      const respelled = respellSpan(parts.slice(0, 3), parts.slice(3, 6));
      if (respelled) return respelled;
      fault ??= new Fault(`has ${span.trim()}, which may be morning or afternoon`);
      return span;
    })
    .replace(/^[ ;]+|[ ;.]+$/g, '');
  const inOrder = DAYS_LAST.test(text)
    ? text.replace(new RegExp(`(${TIMES}) (${TYPED_DAYS})`, 'g'), '$2 $1')
    : text.replace(new RegExp(`(?<=[;,])off (${TYPED_DAYS})$`), '$1 off');
  return (
    fault ??
    inOrder
      .replace(new RegExp(`(?<=${DAY})[-,](?=\\d|off)`, 'g'), ' ')
      .replace(new RegExp(`(?<=^${DAY}.*(?:\\d|off)) (?=${DAY})`, 'g'), ';')
  );
}

type Clock = (string | undefined)[];

/** Undefined when either time could be in either half of the day. */
function respellSpan([hour = '', minute, half]: Clock, [endHour = '', endMinute, endHalf]: Clock) {
  const [from, to] = [Number(hour), Number(endHour)];
  if ((half && from > 12) || (endHalf && to > 12)) return undefined;
  const isFullClock = (digits: string) => digits.startsWith('0') || Number(digits) > 12;
  // "9-5pm" and "9am-5" can only run from morning to afternoon, but "8-11pm" may start in either.
  const crossesNoon = from % 12 > to % 12 && (half === 'am' || endHalf === 'pm');
  const isClear =
    half || endHalf
      ? crossesNoon || ((half || isFullClock(hour)) && (endHalf || isFullClock(endHour)))
      : to > 12 || (endMinute && (endHour.length === 2 || from > 12));
  if (!isClear) return undefined;

  const impliedEndHalf = crossesNoon && !isFullClock(endHour) ? 'pm' : undefined;
  const end = clock(to, endMinute, endHalf ?? impliedEndHalf);
  return `${clock(from, minute, half)}-${end}`;
}

function clock(hour: number, minute = '00', half?: string) {
  const hours = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  return `${String(hours).padStart(2, '0')}:${minute}`;
}
