import { array, boolean, object, string } from 'yup';
import { WEEKDAYS } from '../businesses/service-hours';

/** The small print of a deal, and of a group or a voucher that keeps it. */
export const termsFields = () => ({
  conditions: string().defined(),
  /** When a voucher can be used, like a business's `serviceHours`. Empty means any time. */
  valid: array(
    object({
      day: string().oneOf(WEEKDAYS).defined(),
      isClosed: boolean().defined(),
      startTime: string().defined(),
      endTime: string().defined(),
    }),
  ).defined(),
});
