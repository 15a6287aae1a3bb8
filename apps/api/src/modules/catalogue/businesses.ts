import type { Business } from '@synchronia/domain';
import { type Selectable, sql } from 'kysely';
import type { Store, Tables } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { pictureUrl } from '../../platform/files/picture-urls';

export type BusinessRow = Selectable<Tables['businesses']>;

/** SQL about a row of `businesses`: shoppers may see it. */
export const isVisibleBusiness = ({ showDemo }: Store) =>
  showDemo ? sql<boolean>`true` : sql<boolean>`not businesses.is_demo`;

export const requireBusiness = (store: Store, id: string) =>
  store.db
    .selectFrom('businesses')
    .selectAll()
    .where('id', '=', id)
    .where(isVisibleBusiness(store))
    .executeTakeFirstOrThrow(() => notFound((say) => say.businessNotFound));

export const toBusiness = (origin: string, row: BusinessRow): Business => ({
  _id: row.id,
  title: row.name,
  logo: pictureUrl(origin, row.logo),
  City: row.city,
  Location: { coordinates: [row.longitude, row.latitude] },
  whatsappNumber: row.whatsapp,
  serviceHours: row.serviceHours,
  isRemoved: row.removedAt !== null,
});
