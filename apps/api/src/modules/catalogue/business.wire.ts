import type { Business } from '@synchronia/domain';
import type { Selectable } from 'kysely';
import type { Tables } from '../../schema/tables';
import { pictureUrl } from '../../platform/files/picture-urls';

export const toBusiness = (origin: string, row: Selectable<Tables['businesses']>): Business => ({
  _id: row.id,
  title: row.name,
  logo: pictureUrl(origin, row.logo),
  City: row.city,
  Location: { coordinates: [row.longitude, row.latitude] },
  whatsappNumber: row.whatsapp,
  serviceHours: row.serviceHours,
  isRemoved: row.removedAt !== null,
});
