import { categorySlug } from '@synchronia/domain';
import type { Selectable } from 'kysely';
import type { Tables } from '../../platform/database/store';
import { BUNDLED_PREFIX, dealImage, isOutside } from '../../platform/files/picture-urls';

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
