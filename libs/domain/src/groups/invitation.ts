import { formatPrice } from '../formatting/format-number';
import { messages } from '../messages/messages';
import { paths } from '../paths';
import type { Group } from './group';

/** What a member sends to a friend. `origin` is the web app's. */
export function invitationTo(group: Group, origin: string) {
  const url = origin + paths.invitation(group._id);
  const text = messages.groups.invitation(
    group.headline,
    group.businessName,
    formatPrice(group.price),
  );
  return { url, text };
}
