import type { Messages } from '../messages/en/catalogue';
import type { Group } from './group';

/** How a group stands in a word or two, for a list: `2 seats free`, `Complete`. */
export function groupLabel(group: Group, { groups: text }: Messages) {
  if (group.status === 'open') return text.seatsFree(group.seats - group.seatsTaken);
  return group.status === 'expired' && group.cause !== 'time'
    ? text.dealOver
    : text.statuses[group.status];
}
