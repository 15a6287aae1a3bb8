import type { Business } from '../businesses/businesses.schemas';
import { isOpenBetween } from '../businesses/weeks';
import type { Deal } from '../deals/deal';
import type { Category } from '../deals/deal-filters';
import { endOfNairobiDay, nairobiDay, startOfNairobiDay } from '../formatting/format-time';
import { cleanText } from '../formatting/text';
import { limits } from '../limits';
import type { BusinessMessages } from '../messages/en/business/catalogue';
import { listingLimits } from '../partner/listing-limits';
import type { PartnerDeal } from '../partner/partner.schemas';
import { fromWeekRules, toWeekRules, weekFault, type WeekRule } from './week-rules';

/** A deal as it is typed into a form. */
export interface DealFields {
  headline: string;
  category: Category | '';
  price: string;
  regularPrice: string;
  /** 1 for a deal with no group price. */
  participants: number;
  groupPrice: string;
  stock: string;
  starts: string;
  ends: string;
  description: string;
  conditions: string;
  valid: WeekRule[];
}

/** What is wrong with each field, in words for the owner. */
export type DealFaults = Partial<Record<keyof DealFields | 'photos', string>>;

/** What the partner API calls each field. */
export const WIRE_NAMES = {
  headline: 'deal',
  category: 'category',
  price: 'price',
  regularPrice: 'regular_price',
  participants: 'participants',
  groupPrice: 'price_per_participant',
  stock: 'stock',
  starts: 'starts',
  ends: 'ends',
  description: 'description',
  conditions: 'conditions',
  valid: 'valid',
  photos: 'images',
} satisfies Required<DealFaults>;

const DEFAULT_LIFE_MS = 30 * 86_400_000;
const MAX_NUMBER = 1e9;

/** From today for a month, so that a forgotten deal does not stay on offer for ever. */
export const freshDates = (now: Date) => ({
  starts: '',
  ends: nairobiDay(new Date(+now + DEFAULT_LIFE_MS)),
});

export const BLANK_FIELDS: DealFields = {
  ...{ headline: '', category: '', price: '', regularPrice: '', participants: 1, groupPrice: '' },
  ...{ stock: '', starts: '', ends: '', description: '', conditions: '', valid: [] },
};

export const fieldsOf = (deal: PartnerDeal): DealFields => ({
  headline: deal.deal,
  category: deal.category,
  price: String(deal.price),
  regularPrice: String(deal.regular_price ?? ''),
  participants: deal.participants,
  groupPrice: String(deal.price_per_participant ?? ''),
  stock: String(deal.stock ?? ''),
  starts: deal.starts ?? '',
  ends: deal.ends ?? '',
  description: deal.description,
  conditions: deal.conditions,
  valid: toWeekRules(deal.valid),
});

/** Takes `1500`, `1,500.50` and `KSh 1,500/=`. Null when empty. `1.500` may be either, and is NaN. */
export function readAmount(typed: string): number | null {
  const text = typed.trim().replace(/^(kshs?|kes)\.? ?|\s*\/[=-]$/gi, '');
  if (!typed.trim()) return null;
  const isAmount = /^(\d+|\d{1,3}([, ]\d{3})+)(\.\d{0,2})?$/.test(text);
  const amount = isAmount ? Number(text.replace(/[, ]/g, '')) : NaN;
  return amount <= MAX_NUMBER ? amount : NaN;
}

/** For fields that `checkDeal` has passed. */
export const toDealBody = (fields: DealFields) => ({
  deal: fields.headline,
  category: fields.category,
  price: readAmount(fields.price) ?? 0,
  regular_price: readAmount(fields.regularPrice),
  participants: fields.participants,
  price_per_participant: fields.participants > 1 ? readAmount(fields.groupPrice) : null,
  stock: readAmount(fields.stock),
  starts: fields.starts || null,
  ends: fields.ends || null,
  description: fields.description,
  conditions: fields.conditions,
  valid: fromWeekRules(fields.valid),
});

/** The slips that need no server to find, so that they are named at once and with no connection. */
export function checkDeal(fields: DealFields, now: Date, messages: BusinessMessages): DealFaults {
  const say = messages.posting.slips;
  const { regular_price: regular, price_per_participant: each, stock, valid } = toDealBody(fields);
  const { starts, ends, participants } = fields;
  const price = readAmount(fields.price);
  const unreadable = (amount: number | null) => Number.isNaN(amount) && say.notAmount;
  const tooLong = (text: string, max: number) =>
    Array.from(text.trim()).length > max && say.tooLong(max);
  const badWeek = weekFault(fields.valid);
  const firstMoment = new Date(Math.max(+now, starts ? +startOfNairobiDay(starts) : 0));
  const lastMoment = endOfNairobiDay(ends);
  const faults: Record<string, string | false | undefined> = {
    headline: cleanText(fields.headline)
      ? tooLong(fields.headline, limits.headlineLength)
      : say.noHeadline,
    category: !fields.category && say.noCategory,
    price: price === null ? say.noPrice : unreadable(price),
    regularPrice:
      unreadable(regular) || (regular !== null && regular < Number(price) && say.regularLower),
    groupPrice:
      participants > 1 &&
      (each === null
        ? say.noGroupPrice
        : unreadable(each) || (each > (price ?? each) && say.groupHigher)),
    stock: stock !== null && !(Number.isInteger(stock) && stock > 0) && say.notCount,
    ends: lastMoment < now ? say.endsInPast : lastMoment < firstMoment && say.endsBeforeStart,
    description: tooLong(fields.description, limits.descriptionLength),
    conditions: tooLong(fields.conditions, listingLimits.conditionsLength),
    valid: badWeek
      ? messages.page.week.faults[badWeek]
      : valid.length > 0 &&
        firstMoment <= lastMoment &&
        !isOpenBetween(valid, firstMoment, lastMoment) &&
        say.neverValid,
  };
  return Object.fromEntries(Object.entries(faults).filter(([, fault]) => fault));
}

/** The fields as the deal that shoppers would get, however unfinished they are. It has no pictures. */
export function previewDeal(
  fields: DealFields,
  business: Pick<Business, 'title' | 'logo' | 'City'>,
  messages: BusinessMessages,
): Deal {
  const { participants, ends } = fields;
  const price = readAmount(fields.price) || 0;
  const each = readAmount(fields.groupPrice);
  const lastMoment = endOfNairobiDay(ends);
  return {
    ...{ _id: 'preview', bsnId: '', title: business.title, logo: business.logo, images: [] },
    dealLocation: business.City,
    dealLocationCoordinates: { latitude: 0, longitude: 0 },
    adTitle: cleanText(fields.headline) || messages.posting.headlineToCome,
    dealDescription: fields.description.trim(),
    conditions: fields.conditions.trim(),
    valid: fromWeekRules(fields.valid),
    category: fields.category || 'Treats',
    price,
    regularPrice: readAmount(fields.regularPrice) || null,
    isgroupBuy: participants > 1 ? 1 : 0,
    noOfParticipants: participants,
    pricePerParticipants: participants > 1 && each !== null && each >= 0 ? each : price,
    endsAt: Number.isNaN(+lastMoment) ? null : lastMoment.toISOString(),
    ...{ hasEnded: false, soldOut: false, isLikeCount: [], likeCount: 0, likedByMe: false },
  };
}
