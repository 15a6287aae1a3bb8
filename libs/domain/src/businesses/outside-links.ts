import type { Coordinates } from '../region/coordinates';
import type { Business } from './business';

export function businessPosition({ Location }: Pick<Business, 'Location'>): Coordinates {
  const [longitude, latitude] = Location.coordinates;
  return { latitude, longitude };
}

export const mapsLink = ({ latitude, longitude }: Coordinates) =>
  `https://www.google.com/maps/search/?api=1&query=${latitude},${longitude}`;

/** With no number, WhatsApp asks whom to send `text` to. */
export const whatsappLink = (number: string, text = '') =>
  `https://wa.me/${number.replace(/\D/g, '')}${text && `?text=${encodeURIComponent(text)}`}`;
