import type { ServiceHours } from '../businesses/service-hours';
import { isValidAt, nextValidAt } from '../vouchers/valid-hours';
import { useNow } from './api/server-clock';

/**
 * Null while a voucher's hours allow its use. Otherwise when they next do, if that is within its
 * life. A copy that an earlier release kept for offline use has no hours.
 */
export function useVoucherWait({ valid = [], endsAt }: { valid?: ServiceHours[]; endsAt: string }) {
  const now = useNow(5000);
  if (isValidAt(valid, now)) return null;
  const next = nextValidAt(valid, now);
  return { until: next && +next < Date.parse(endsAt) ? next : null };
}
