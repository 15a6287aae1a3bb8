import { useEffect, useState } from 'react';
import { isOpenAt, nairobiWeekday } from '../../businesses/open-now';
import type { ServiceHours } from '../../businesses/service-hours';

const TICK_MS = 30_000;

/** Follows the clock. `isOpen` is null when the hours are not known. */
export function useOpenNow(hours: ServiceHours[]) {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return { isOpen: isOpenAt(hours, now), today: nairobiWeekday(now) };
}
