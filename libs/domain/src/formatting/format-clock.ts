import { nairobiWallTime } from './format-time';

/** The time of day in Nairobi at an ISO instant, such as `14:05`. */
export const formatClock = (instant: string) =>
  nairobiWallTime(new Date(instant)).toISOString().slice(11, 16);
