export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;

export type Weekday = (typeof WEEKDAYS)[number];

/**
 * One span of one day in Africa/Nairobi, as `HH:mm`. An end at or before the start is on the next
 * day, all day is 00:00 to 24:00, a split day has two entries, and a closed day has empty times.
 */
export interface ServiceHours {
  day: Weekday;
  isClosed: boolean;
  startTime: string;
  endTime: string;
}
