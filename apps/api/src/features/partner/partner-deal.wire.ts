import { nairobiDay, type PartnerDeal } from '@synchronia/domain';
import { pictureUrl } from '../../files/picture-urls';
import type { PartnerDealRow } from './partner-deals.repository';

export const toPartnerDeal = (origin: string, row: PartnerDealRow): PartnerDeal => ({
  id: row.id,
  status: row.hasEnded ? 'ended' : row.hasStarted ? 'live' : 'upcoming',
  views: row.views,
  likes: row.likes,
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
  images: row.images.map((picture) => pictureUrl(origin, picture)),
});
