import type { Business } from '../businesses/businesses.schemas';
import { formatPrice } from '../formatting/format-number';
import type { Group } from '../groups/group';
import type { Messages } from '../messages/en/catalogue';
import { paths } from '../paths';
import type { Coordinates } from '../region/coordinates';

/** A business's position, which the wire gives longitude first. */
export function businessPosition({ Location }: Pick<Business, 'Location'>): Coordinates {
  const [longitude, latitude] = Location.coordinates;
  return { latitude, longitude };
}

/** Opens a position in Google Maps. */
export const mapsLink = ({ latitude, longitude }: Coordinates) =>
  `https://www.google.com/maps/search/?api=1&query=${latitude},${longitude}`;

/** With no number, WhatsApp asks whom to send `text` to. */
export const whatsappLink = (number: string, text = '') =>
  `https://wa.me/${number.replace(/\D/g, '')}${text && `?text=${encodeURIComponent(text)}`}`;

/** A link, and the words that go with it. */
export interface SharedLink {
  url: string;
  text: string;
}

/** Opens WhatsApp with the link and its words, ready to send. */
export const whatsappShareLink = ({ text, url }: SharedLink) => whatsappLink('', `${text} ${url}`);

/** What a member sends to a friend. `origin` is the web app's. */
export function invitationTo(group: Group, origin: string, messages: Messages) {
  const url = origin + paths.invitation(group._id);
  const text = messages.groups.invitation(
    group.headline,
    group.businessName,
    formatPrice(group.price, messages.general.language),
  );
  return { url, text };
}
