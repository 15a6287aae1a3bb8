import { categorySlug, type Deal } from '@synchronia/domain';
import {
  BUNDLED_PREFIX,
  dealImage,
  isOutside,
  pictureUrl,
} from '../../platform/files/picture-urls';
import type { DealRow } from '../discovery/deals/deals.repository';

export const COVERS_PER_CATEGORY = 4;

type Pictured = Pick<DealRow, 'id' | 'category' | 'images'>;

/** Chosen by id, so that neighbouring deals with no picture seldom look alike. */
export function categoryCover({ id, category }: Omit<Pictured, 'images'>): string {
  const variant = (id.charCodeAt(0) % COVERS_PER_CATEGORY) + 1;
  return `${BUNDLED_PREFIX}covers/${categorySlug(category)}-${variant}.webp`;
}

/** The cover stands in for an outside picture until we have its copy. */
export const coverKey = (row: Pictured) =>
  row.images.find((picture) => !isOutside(picture)) ?? categoryCover(row);

export const dealCover = (origin: string, row: Pictured) => dealImage(origin, coverKey(row));

export function toDeal(origin: string, row: DealRow, viewerId: string | undefined): Deal {
  const own = row.images.filter((picture) => !isOutside(picture));
  const pictures = own.length ? own : [categoryCover(row)];
  return {
    _id: row.id,
    bsnId: row.businessId,
    title: row.businessName,
    logo: pictureUrl(origin, row.logo),
    images: pictures.map((picture) => dealImage(origin, picture)),
    dealLocation: row.city,
    dealLocationCoordinates: { latitude: row.latitude, longitude: row.longitude },
    adTitle: row.headline,
    dealDescription: row.description,
    category: row.category,
    price: row.price,
    regularPrice: row.regularPrice,
    isgroupBuy: row.participants > 1 ? 1 : 0,
    noOfParticipants: row.participants,
    pricePerParticipants: row.pricePerParticipant,
    endsAt: row.endsAt?.toISOString() ?? null,
    hasEnded: row.hasEnded,
    soldOut: row.soldOut,
    isLikeCount: row.likerIds,
    likeCount: row.likeCount,
    likedByMe: viewerId !== undefined && row.likerIds.includes(viewerId),
  };
}
