import type { Messages } from '../messages/en/catalogue';
import type { Group } from './group';

/** How a group stands, for its own page: why it closed, or what became of the shopper's voucher. */
export function describeGroup(
  { cause, status, voucherStatus, seats, seatsTaken }: Group,
  { groups: text }: Messages,
) {
  if (cause) {
    const { expired: time, cancelled: empty, dealEnded, dealHidden, withdrawn } = text;
    return { time, empty, 'deal-ended': dealEnded, 'deal-hidden': dealHidden, withdrawn }[cause];
  }
  if (status === 'open') return text.seatsFree(seats - seatsTaken);
  if (!voucherStatus) return text.completeWithoutYou;
  return voucherStatus === 'active' ? text.complete : text.completeWithVoucher[voucherStatus];
}
