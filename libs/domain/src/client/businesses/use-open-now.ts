import { isOpenAt, nairobiWeekday } from '../../businesses/open-now';
import type { ServiceHours } from '../../businesses/service-hours';
import { useNow } from '../api/use-now';

const TICK_MS = 30_000;

/** Follows the clock. `isOpen` is null when the hours are not known. */
export function useOpenNow(hours: ServiceHours[]) {
  const now = useNow(TICK_MS);
  return { isOpen: isOpenAt(hours, now), today: nairobiWeekday(now) };
}
