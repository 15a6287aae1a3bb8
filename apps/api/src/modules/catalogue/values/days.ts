import { nairobiDay } from '@synchronia/domain';
import { Fault, MAX_TYPED_LENGTH, plainTyping, type Warn } from './typed-values';

/** Which comes first in `02/03/2031`. */
export type DayOrder = 'day' | 'month';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /^(sun|mon|tue|wed|thu|fri|sat)[a-z]*[.,]* /;
const TIME =
  /(?:t|,? (?:at )?)(\d\d?:\d\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)? ?(z|utc|gmt|eat|[+-]\d\d:?\d\d)?$/;
const ORDERS = ['day', 'month'] as const;
const SERIAL_EPOCH_MS = Date.UTC(1899, 11, 30);

const notADay = new Fault((say) => say.notADay);

/** The orders that make a real day of a cell. None when it is no matter, as in `2031-01-31`. */
export function ordersOf(cell: string): DayOrder[] {
  if (/^\s*(\d{4}-|$)/.test(cell)) return [];
  const [day, month] = ORDERS.map((order) => readDay(cell, () => undefined, order));
  if (day === month) return [];
  return ORDERS.filter((order) => typeof (order === 'day' ? day : month) === 'string');
}

/** A day as `2031-01-31`. `order` decides for one in figures alone that ends in its year. */
export function readDay(cell: string, warn?: Warn, order: DayOrder = 'day'): string | Fault {
  if (cell.length > MAX_TYPED_LENGTH) return notADay;
  const text = plainTyping(cell);
  if (/^[4-6]\d{4}(\.\d+)?$/.test(text)) {
    const day = new Date(SERIAL_EPOCH_MS + parseInt(text) * 86_400_000).toJSON().slice(0, 10);
    warn?.((say) => say.dayNumber(day));
    return warn ? day : notADay;
  }
  const day = readCalendarDay(text.replace(WEEKDAY, '').replace(TIME, ''), order);
  if (day instanceof Fault) return day;

  const weekday = WEEKDAY.exec(text)?.[1];
  if (weekday && !new Date(day).toUTCString().toLowerCase().startsWith(weekday)) {
    return new Fault((say) => say.wrongWeekday);
  }
  const [, time = '0:00', half = '', zone = 'eat'] = TIME.exec(text) ?? [];
  const isWholeDay = /^(0?0:00|12:00am|23:59|11:59pm)$/.test(time + half);
  const local = zone === 'eat' ? day : dayInNairobi(day, time, half, zone);
  if (local instanceof Fault || (isWholeDay && local === day)) return local;
  warn?.((say) => say.hasTime(local));
  return warn ? local : notADay;
}

function dayInNairobi(day: string, time: string, half: string, zone: string) {
  const instant = new Date(`${day}T${time.padStart(5, '0')}${/\d/.test(zone) ? zone : 'Z'}`);
  return half || Number.isNaN(instant.getTime()) ? notADay : nairobiDay(instant);
}

function readCalendarDay(text: string, order: DayOrder): string | Fault {
  const parts = text
    .replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, ' ')
    .match(/\d+|[a-z]+|[^-/.,\s]/g);
  if (parts?.length !== 3) return notADay;
  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return calendarDay(first, second, third) ?? notADay;
  if (/^[a-z]/.test(first)) return calendarDay(third, first, second) ?? notADay;
  const looksMonthFirst = calendarDay(third, first, second);
  if (order === 'month' && /^\d/.test(second)) return looksMonthFirst ?? notADay;
  return (
    calendarDay(third, second, first) ??
    (looksMonthFirst ? new Fault((say) => say.monthFirst) : notADay)
  );
}

function calendarDay(year: string, month: string, date: string) {
  const named = month.length >= 3 && MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  const day = [year.length === 2 ? `20${year}` : year, String(named || month), date]
    .map((part) => part.padStart(2, '0'))
    .join('-');
  const isReal = /^[12]\d{3}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);
  return isReal ? day : undefined;
}
