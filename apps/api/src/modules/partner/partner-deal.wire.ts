import { nairobiDay, type PartnerDeal } from '@synchronia/domain';
import { listedPictureUrl } from '../../platform/files/picture-urls';
import type { PartnerDealRow } from './partner-deals.repository';

function statusOf({ hiddenAt, hasEnded, hasStarted }: PartnerDealRow) {
  if (hiddenAt) return 'hidden';
  return hasEnded ? 'ended' : hasStarted ? 'live' : 'upcoming';
}

export const toPartnerDeal = (origin: string, row: PartnerDealRow): PartnerDeal => ({
  id: row.id,
  status: statusOf(row),
  views: row.views,
  likes: row.likes,
  claimed: row.claimed,
  redeemed: row.redeemed,
  ref: row.ref,
  deal: row.headline,
  category: row.category,
  description: row.description,
  price: row.price,
  regular_price: row.regularPrice,
  participants: row.participants,
  price_per_participant: row.participants > 1 ? row.pricePerParticipant : null,
  starts: row.startsAt && nairobiDay(row.startsAt),
  ends: row.endsAt && nairobiDay(row.endsAt),
  stock: row.stock,
  images: row.images.map((picture) => listedPictureUrl(origin, picture)),
  pictureFailures: row.pictureFailures,
});
