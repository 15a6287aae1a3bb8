import {
  type ServiceHours,
  type Span,
  spansOverlap,
  type Weekday,
  WEEKDAYS,
  wholeWeek,
} from '@synchronia/domain';
import {
  DAY,
  DAY_CODES,
  mayEndInAfternoon,
  plainHours,
  respellHours,
  spanText,
  spellOutValidity,
} from './typed-hours';
import { Fault, faultOf, MAX_TYPED_LENGTH, readStrictly, type Warn } from './typed-values';

const DAYS = `${DAY}(?:-${DAY})?`;
const SPAN = String.raw`\d?\d:[0-5]\d-\d?\d:[0-5]\d`;
const LISTED_SPAN = /^([01]\d|2[0-3]):[0-5]\d-(([01]\d|2[0-3]):[0-5]\d|24:00)$/;
// A rule after `;` replaces the hours of its days, and one after `,` adds to them.
const RULE = new RegExp(`(^|[;,])(${DAYS}(?:,${DAYS})*)? ?(off|${SPAN}(?:,${SPAN})*)`, 'gy');

const notWeekly = new Fault((say) => say.notWeekly);

/**
 * Reads the weekly part of OpenStreetMap's `opening_hours` syntax, and hours as people type them.
 * Seasons and open ends have no place in a week of service hours, so a value with one is refused.
 */
export function readOpeningHours(
  text: string,
  warn?: Warn,
  isUnclear = mayEndInAfternoon,
): ServiceHours[] | Fault {
  if (text.length > MAX_TYPED_LENGTH) return notWeekly;
  const [open = '', closed, ...others] = plainHours(text).split(EXCEPT);
  // "Daily except Monday 9am-5pm" has its times after the exception.
  const [, days = '', times = ''] = /^(\D*)(.*)$/.exec(closed ?? '') ?? [];
  if (others.length || (times && /\d/.test(open))) return notWeekly;
  const tidy = respellHours(closed === undefined ? open : `${open} ${times}; ${days} off`);
  return tidy instanceof Fault ? tidy : readRules(tidy, warn, isUnclear);
}

const EXCEPT = /\b(?:except|excluding|apart from|but not|not|isipokuwa)\b/;
const ONLY_DAYS = new RegExp(`^${DAYS}(?:,${DAYS})*$`);

/**
 * When a voucher can be used: what `readOpeningHours` takes, and also days with no times
 * ("Saturdays only"), an exception ("not on Sundays") and an open end ("weekdays after 5pm").
 */
export function readValidHours(
  text: string,
  warn?: Warn,
  isUnclear = mayEndInAfternoon,
): ServiceHours[] | Fault {
  const unreadable = new Fault((say) => say.notValidHours);
  if (text.length > MAX_TYPED_LENGTH) return unreadable;
  const parts = spellOutValidity(plainHours(text)).split(EXCEPT);
  const [allowed = '', excepted, ...others] = parts.map((part) => respellHours(part));
  if (allowed instanceof Fault) return allowed;
  if (excepted instanceof Fault || others.length) return unreadable;
  if (excepted !== undefined && !ONLY_DAYS.test(excepted)) return unreadable;
  const rules = (allowed || (excepted ? 'mo-su' : ''))
    .split(';')
    .map((rule) => (ONLY_DAYS.test(rule) ? `${rule} 00:00-24:00` : rule));
  const tidy = [...rules, ...(excepted ? [`${excepted} off`] : [])].join(';');
  // To drop them, as opening hours do, would offer more than the business meant to.
  if (/\bph\b/.test(tidy)) return new Fault((say) => say.validHolidays);
  const week = readRules(tidy, warn, isUnclear);
  return week === notWeekly ? unreadable : week;
}

function readRules(
  tidy: string,
  warn: Warn | undefined,
  isUnclear: (span: Span) => boolean,
): ServiceHours[] | Fault {
  const rules = [...tidy.matchAll(RULE)];
  if (!tidy || rules.map(([rule]) => rule).join('') !== tidy) return notWeekly;

  const week = new Map<Weekday, Span[]>();
  for (const [, joint, days, times = ''] of rules) {
    // By the syntax, "Mo 08:00-13:00; 14:00-17:00" opens all week at two, which no one means.
    if (joint && !days) return notWeekly;
    const isClosed = times === 'off';
    const spans = isClosed ? [] : readSpans(times, isUnclear);
    if (spans instanceof Fault) return spans;
    if (days && /ph-|-ph/.test(days)) return notWeekly;
    for (const day of days?.split(',').flatMap(daysInRange) ?? WEEKDAYS) {
      const earlier = (joint === ',' && !isClosed && week.get(day)) || [];
      if (earlier.some((span) => spans.some((other) => spansOverlap(span, other)))) {
        return new Fault((say) => say.dayTwice(day));
      }
      week.set(day, [...earlier, ...spans]);
    }
  }
  if (!week.size) return notWeekly;
  // "Sunday closed" says nothing of when the business is open.
  if (week.size < WEEKDAYS.length && ![...week.values()].flat().length) return notWeekly;
  if (tidy.includes('ph')) {
    if (!warn) return notWeekly;
    warn((say) => say.withoutHolidays);
  }
  return wholeWeek((day) => week.get(day) ?? []);
}

/** As text or as a list. Null or an empty one clears them. */
export type GivenHours = string | ServiceHours[] | null | undefined;

/** For a single change. Undefined passes. */
export function readGivenHours(title: 'hours' | 'valid', given: GivenHours) {
  if (given === undefined) return undefined;
  if (!Array.isArray(given)) {
    const read = title === 'valid' ? readValidHours : readOpeningHours;
    return readStrictly(title, given, (text, warn) => read(text, warn, looksLikeOfficeHours)) ?? [];
  }
  const week = checkWeek(given);
  return week instanceof Fault ? faultOf(title, week.wording) : week;
}

/** Hours that came as a list, in the one form in which a week is stored. They can be written as text. */
function checkWeek(listed: ServiceHours[]): ServiceHours[] | Fault {
  if (!listed.length) return [];
  const week = new Map<Weekday, Span[]>();
  for (const day of WEEKDAYS) {
    const entries = listed.filter((entry) => entry.day === day);
    const open = entries.filter(({ isClosed }) => !isClosed);
    if (!open.length) continue;
    if (open.length < entries.length) return new Fault((say) => say.closedAndOpen(day));
    const times = open.map(({ startTime, endTime }) => `${startTime}-${endTime}`);
    if (!times.every((span) => LISTED_SPAN.test(span)))
      return new Fault((say) => say.notASpan(day));
    const spans = readSpans(times.sort().join());
    if (spans instanceof Fault) return spans;
    if (
      spans.some((span, index) => spans.slice(0, index).some((other) => spansOverlap(span, other)))
    ) {
      return new Fault((say) => say.overlapping(day));
    }
    week.set(day, spans);
  }
  const hours = wholeWeek((day) => week.get(day) ?? []);
  return hoursText(hours).length > MAX_TYPED_LENGTH ? new Fault((say) => say.tooManySpans) : hours;
}

/** As 09:00-05:00 does. A single change, which nobody can warn, is refused only for the plainest slip. */
const looksLikeOfficeHours = ({ startTime, endTime }: Span) =>
  endTime >= '04:00' && endTime < startTime && startTime < '12:00';

/** A range may run past Sunday, as `sa-tu` does. */
function daysInRange(range: string): Weekday[] {
  if (range === 'ph') return [];
  const [first = 0, last = first] = range.split('-').map((code) => DAY_CODES.indexOf(code));
  return [...WEEKDAYS, ...WEEKDAYS].slice(first, (last < first ? last + 7 : last) + 1);
}

function readSpans(times: string, isUnclear?: (span: Span) => boolean): Span[] | Fault {
  const spans: Span[] = [];
  for (const span of times.split(',')) {
    const [startTime = '', written = ''] = span.split('-');
    // The syntax counts on past midnight: 26:00 is 02:00 on the next day.
    const end =
      written > '24:00'
        ? written.replace(/\d+/, (hour) => `${+hour - 24}`.padStart(2, '0'))
        : written;
    if (end !== written && end > startTime) return new Fault((say) => say.overADay(span));
    if (startTime === '12:00' && end === '12:00') {
      return new Fault((say) => say.noonOrMidnight);
    }
    if (end === written && isUnclear?.({ startTime, endTime: end })) {
      return new Fault((say) => say.throughTheNight);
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
      .map(spanText)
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
