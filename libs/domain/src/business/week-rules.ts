import { type ServiceHours, type Weekday, WEEKDAYS } from '../businesses/service-hours';
import { type Span, spansOverlap, wholeWeek } from '../businesses/weeks';

/** Some days that share their times. A week is edited as a list of these, and a day is in at most one. */
export interface WeekRule {
  days: Weekday[];
  spans: Span[];
}

/** As few rules as say the same. Days with no times are in none. */
export function toWeekRules(hours: ServiceHours[]): WeekRule[] {
  const rules = new Map<string, WeekRule>();
  for (const day of WEEKDAYS) {
    const spans = hours
      .filter((entry) => entry.day === day && !entry.isClosed)
      .map(({ startTime, endTime }) => ({ startTime, endTime }));
    const key = JSON.stringify(spans);
    if (spans.length) rules.set(key, { days: [...(rules.get(key)?.days ?? []), day], spans });
  }
  return [...rules.values()];
}

/** The week that the rules say. With none it is empty: any time, or hours that are not listed. */
export const fromWeekRules = (rules: WeekRule[]): ServiceHours[] =>
  rules.length ? wholeWeek((day) => rules.find(({ days }) => days.includes(day))?.spans ?? []) : [];

/** Adds a day to the rule at `index` and takes it from any other, or takes it out if it was there. */
export const toggleDay = (rules: WeekRule[], index: number, day: Weekday): WeekRule[] =>
  rules.map(({ days, spans }, place) => ({
    days: WEEKDAYS.filter((it) =>
      it === day ? place === index && !days.includes(day) : days.includes(it),
    ),
    spans,
  }));

/** What keeps the rules from being a week, if anything does. */
export function weekFault(rules: WeekRule[]) {
  if (rules.some(({ days }) => !days.length)) return 'noDays';
  const lists = rules.map(({ spans }) => spans);
  if (lists.flat().some(({ startTime, endTime }) => !startTime || !endTime)) return 'noTime';
  const overlaps = (spans: Span[]) =>
    spans.some((span, index) => spans.slice(0, index).some((other) => spansOverlap(span, other)));
  return lists.some(overlaps) ? 'overlap' : undefined;
}
