import { nairobiDay } from '@synchronia/domain';
import type { KeptDeal } from '../../catalogue';
import { type Column, COLUMNS } from '../source-row';
import { exportedPictureName } from '../storing/exported-pictures';
import type { SheetRow } from '../writing/sheet';
import { hoursText } from './hours-text';

export const EXPORT_COLUMNS = [...COLUMNS, 'views', 'likes', 'claimed', 'redeemed'] as const;

export const NUMBER_COLUMNS: Column[] = [
  'latitude',
  'longitude',
  'price',
  'regular_price',
  'participants',
  'price_per_participant',
  'stock',
];

/** A deal as the row that imports to the same deal. */
export function dealRow(deal: KeptDeal): Required<SheetRow<(typeof EXPORT_COLUMNS)[number]>> {
  const isGroup = deal.participants > 1;
  return {
    business: deal.business,
    city: deal.city,
    latitude: deal.latitude,
    longitude: deal.longitude,
    // With spaces, or a spreadsheet would take it for a number.
    whatsapp: deal.whatsapp.replace(/^\+254(\d{3})(\d{3})(\d{3})$/, '0$1 $2 $3'),
    hours: hoursText(deal.serviceHours),
    logo: exportedPictureName(deal.logo),
    // The importer takes an id for a ref, so the headline of any exported deal can be edited.
    ref: deal.ref ?? deal.id,
    deal: deal.headline,
    category: deal.category,
    description: deal.description,
    price: deal.price,
    regular_price: deal.regularPrice,
    // Empty for one alone, so that a new price need be typed only once.
    participants: isGroup ? deal.participants : null,
    price_per_participant: isGroup ? deal.pricePerParticipant : null,
    starts: deal.startsAt && nairobiDay(deal.startsAt),
    ends: deal.endsAt && nairobiDay(deal.endsAt),
    stock: deal.stock,
    images: deal.images.map(exportedPictureName).join('|'),
    views: deal.viewCount,
    likes: deal.likeCount,
    claimed: deal.claimed,
    redeemed: deal.redeemed,
  };
}
