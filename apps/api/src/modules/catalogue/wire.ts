import { type Business, categorySlug, type DealImage } from '@synchronia/domain';
import type { Selectable } from 'kysely';
import type { Tables } from '../../platform/database/store';
import { BUNDLED_PREFIX, isOutside, pictureUrl } from '../../platform/files/picture-urls';
import type { BusinessRow } from './businesses';
import { PICTURE_WIDTHS, smallPictureKey } from './pictures/stored-pictures';

export const COVERS_PER_CATEGORY = 4;

type Pictured = Pick<Selectable<Tables['deals']>, 'id' | 'category' | 'images'>;

/** Chosen by id, so that neighbouring deals with no picture seldom look alike. */
export function categoryCover({ id, category }: Omit<Pictured, 'images'>): string {
  const variant = (id.charCodeAt(0) % COVERS_PER_CATEGORY) + 1;
  return `${BUNDLED_PREFIX}covers/${categorySlug(category)}-${variant}.webp`;
}

/** The cover stands in for an outside picture until we have its copy. */
export const coverKey = (row: Pictured) =>
  row.images.find((picture) => !isOutside(picture)) ?? categoryCover(row);

export const dealCover = (origin: string, row: Pictured) => dealImage(origin, coverKey(row));

export const dealImage = (origin: string, picture: string) => inWidths(origin, picture, 'deals');

function inWidths(origin: string, picture: string, kind: keyof typeof PICTURE_WIDTHS): DealImage {
  const url = pictureUrl(origin, picture);
  const { small, full } = PICTURE_WIDTHS[kind];
  return {
    url,
    srcset: `${pictureUrl(origin, smallPictureKey(picture))} ${small}w, ${url} ${full}w`,
  };
}

export const toBusiness = (origin: string, row: BusinessRow): Business => ({
  _id: row.id,
  title: row.name,
  logo: pictureUrl(origin, row.logo),
  cover: pictureUrl(origin, row.cover),
  coverSrcset: (row.cover && inWidths(origin, row.cover, 'covers').srcset) ?? '',
  City: row.city,
  address: row.address,
  landmark: row.landmark,
  Location: { coordinates: [row.longitude, row.latitude] },
  whatsappNumber: row.whatsapp,
  serviceHours: row.serviceHours,
  isRemoved: row.removedAt !== null,
});
