import {
  type Business,
  type Deal,
  FALLBACK_COORDINATES as position,
  type Group,
  type Voucher,
  WEEKDAYS,
} from '@synchronia/domain';
import type { Words } from './words';

const HOUR_MS = 3_600_000;

/** Counted from this hour, so that no sample runs out. */
export const inHours = (hours: number) =>
  new Date((Math.floor(Date.now() / HOUR_MS) + hours) * HOUR_MS).toISOString();

const picture = (name: string) => ({ url: `/demo/deals/${name}.small.webp` });

/** A business, its deals, and a group and a voucher for one of them. */
export function offerSamples(words: Words, price: number) {
  const image = picture('bistro-1');
  const terms = { conditions: words.sentence, valid: [] };
  const each = price * 0.8;
  const area = { name: words.place, county: words.place, ...position, hasDeals: true };
  const business: Business = {
    _id: 'business',
    title: words.business,
    logo: '/demo/logos/bistro.webp',
    cover: picture('bistro-3').url,
    coverSrcset: '',
    City: words.place,
    address: words.label,
    landmark: words.sentence,
    Location: { coordinates: [position.longitude, position.latitude] },
    whatsappNumber: '+254700000000',
    serviceHours: WEEKDAYS.map((day, at) => ({
      day,
      isClosed: at === 0,
      startTime: '08:00',
      endTime: '22:00',
    })),
    isRemoved: false,
  };
  const deal: Deal = {
    _id: 'deal',
    bsnId: business._id,
    title: business.title,
    logo: business.logo,
    images: [image, picture('bistro-2')],
    dealLocation: words.place,
    dealLocationCoordinates: position,
    adTitle: words.headline,
    dealDescription: words.paragraph,
    ...terms,
    category: 'Fine Dining',
    price,
    regularPrice: price * 1.2,
    isgroupBuy: 1,
    noOfParticipants: 4,
    pricePerParticipants: each,
    endsAt: inHours(240),
    hasEnded: false,
    soldOut: false,
    isLikeCount: [],
    likeCount: 12,
    likedByMe: false,
    rating: 4,
    reviewCount: 1,
    fewLeft: null,
    openGroup: { seatsLeft: 2, meetAt: inHours(50), endsAt: inHours(50) },
    distanceMetres: 1200,
  };
  const soloDeal: Deal = {
    ...deal,
    _id: 'solo-deal',
    images: [picture('bakery-1')],
    isgroupBuy: 0,
    noOfParticipants: 1,
    pricePerParticipants: price,
    fewLeft: 3,
    openGroup: null,
  };
  const group: Group = {
    _id: 'group',
    dealId: deal._id,
    status: 'open',
    cause: null,
    withdrawalReason: null,
    dealStatus: 'live',
    seats: 4,
    seatsTaken: 2,
    endsAt: inHours(50),
    meetAt: inHours(50),
    audience: 'public',
    note: words.sentence,
    place: { businessId: business._id, address: business.address, ...position },
    price: each,
    soloPrice: price,
    headline: words.headline,
    ...terms,
    businessName: business.title,
    image,
    isMember: false,
    voucherId: null,
    voucherStatus: null,
  };
  const voucher: Voucher = {
    _id: 'voucher',
    dealId: deal._id,
    groupId: group._id,
    meetAt: inHours(50),
    code: 'TEST2345',
    price: each,
    headline: words.headline,
    ...terms,
    status: 'active',
    withdrawalReason: null,
    endsAt: inHours(240),
    redeemedAt: null,
    image,
    business: {
      _id: business._id,
      name: business.title,
      ...position,
      whatsappNumber: business.whatsappNumber,
      mpesa: { kind: 'till', number: '000000', account: '' },
    },
  };
  return { image, area, business, deal, soloDeal, group, voucher };
}
