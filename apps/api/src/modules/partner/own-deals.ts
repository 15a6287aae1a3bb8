import { nairobiDay, type PartnerDeal } from '@synchronia/domain';
import { type InferResult, sql } from 'kysely';
import type { Staff } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { isOutside, pictureUrl } from '../../platform/files/picture-urls';
import { dealCover, isShown, pictureFailures, selectManagedDeals } from '../catalogue';
import { stockTaken, usableVouchers } from '../redemption';

// A deal as its own business reads it.

export const selectOwnDeals = (store: Store, staff: Staff) =>
  selectManagedDeals(store, staff).select([
    isShown(store).as('isShown'),
    stockTaken(store).as('taken'),
    usableVouchers(store).as('outstanding'),
    pictureFailures('deals', sql`deals.images`),
  ]);

type OwnDeal = InferResult<ReturnType<typeof selectOwnDeals>>[number];

function statusOf({ hiddenAt, hasEnded, pausedAt, isShown }: OwnDeal): PartnerDeal['status'] {
  if (hiddenAt) return 'hidden';
  if (hasEnded) return 'ended';
  if (pausedAt) return 'paused';
  return isShown ? 'live' : 'upcoming';
}

export const toPartnerDeal = (origin: string, row: OwnDeal): PartnerDeal => ({
  id: row.id,
  status: statusOf(row),
  pausedUntil: row.pausedUntil?.toISOString() ?? null,
  views: row.views,
  likes: row.likes,
  claimed: row.claimed,
  redeemed: row.redeemed,
  outstanding: row.outstanding,
  taken: row.taken,
  ref: row.ref,
  deal: row.headline,
  category: row.category,
  description: row.description,
  conditions: row.conditions,
  valid: row.valid,
  price: row.price,
  regular_price: row.regularPrice,
  participants: row.participants,
  price_per_participant: row.participants > 1 ? row.pricePerParticipant : null,
  starts: row.startsAt && nairobiDay(row.startsAt),
  ends: row.endsAt && nairobiDay(row.endsAt),
  stock: row.stock,
  images: row.images.map((picture) => listedPictureUrl(origin, picture)),
  picture: dealCover(origin, row),
  pictureFailures: row.pictureFailures,
});

/** For the business that listed it, an address with no copy yet is still that address. */
export const listedPictureUrl = (origin: string, picture: string) =>
  isOutside(picture) ? picture : pictureUrl(origin, picture);
