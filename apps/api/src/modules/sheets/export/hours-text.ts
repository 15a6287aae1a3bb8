import { type ServiceHours, WEEKDAYS } from '@synchronia/domain';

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
