import {
  type Category,
  characterCount,
  cleanText,
  type Coordinates,
  isAnyTime,
  isOpenBetween,
  isStorableText,
  limits,
  listingLimits,
  MAX_PARTICIPANTS,
  nairobiDay,
  type ServiceHours,
} from '@synchronia/domain';
import { isInServedRegion } from '../geo';
import { Fault, faultOf, type Warn } from './values/typed-values';

// What a valid deal and a valid business are, whichever door a change comes through.

export interface DealValues {
  ref: string | null;
  headline: string;
  description: string;
  conditions: string;
  /** When a voucher can be used. Empty for any time. */
  valid: ServiceHours[];
  category: Category;
  price: number;
  participants: number;
  pricePerParticipant: number;
  regularPrice: number | null;
  stock: number | null;
  /** Each is the key of a stored picture, or an https address. */
  images: string[];
  startsAt: Date | null;
  endsAt: Date | null;
}

type Always = 'headline' | 'category' | 'price';

/** What is said of a deal. Undefined keeps the stored value, and null clears it. */
export type DealRecord = Pick<DealValues, Always> & {
  [Name in Exclude<keyof DealValues, Always>]?: DealValues[Name] | null;
};

export interface BusinessDetails {
  city: string;
  address: string;
  landmark: string;
  whatsapp: string;
  serviceHours: ServiceHours[];
  logo: string;
  cover: string;
}

/** What is said of a business. A detail that it leaves out keeps its stored value. */
export interface BusinessRecord extends Partial<BusinessDetails> {
  name: string;
  position?: Coordinates;
}

/** What sheets, the partner API and messages call each value. */
export const DEAL_TITLES = {
  ref: 'ref',
  headline: 'deal',
  description: 'description',
  conditions: 'conditions',
  valid: 'valid',
  category: 'category',
  price: 'price',
  participants: 'participants',
  pricePerParticipant: 'price_per_participant',
  regularPrice: 'regular_price',
  stock: 'stock',
  images: 'images',
  startsAt: 'starts',
  endsAt: 'ends',
};

export const DETAIL_TITLES = {
  city: 'city',
  address: 'address',
  landmark: 'landmark',
  whatsapp: 'whatsapp',
  serviceHours: 'hours',
  logo: 'logo',
  cover: 'cover',
};

/** Two businesses of one name are the same when they are this close. */
export const SAME_WITHIN_METRES = 50;

const MAX_PRICE = 9_999_999_999.99;
const MAX_COUNT = 1_000_000_000;
const MAX_IMAGES = 20;
const MAX_ADDRESS_LENGTH = 2000;
const PRICES = ['price', 'pricePerParticipant', 'regularPrice'] as const;

const text = (maxLength: number) => (value: string) => {
  if (value.length > maxLength && characterCount(value) > maxLength) {
    return new Fault((say) => say.tooLong(maxLength));
  }
  return isStorableText(value) ? cleanText(value) : new Fault((say) => say.notText);
};

/** A Mac may save an accent apart from its letter. Sorting a long run of them takes quadratic time. */
const prose = (maxLength: number) => (value: string) =>
  text(maxLength)(
    value.length > 4 * maxLength || /\p{M}{31}/u.test(value) ? value : value.normalize(),
  );

const line = (maxLength: number) => (value: string) => {
  const checked = prose(maxLength)(value);
  return checked instanceof Fault ? checked : checked.replace(/\s+/g, ' ');
};

function amount(exact: number, warn?: Warn) {
  // Half a cent goes up, as a spreadsheet shows it, although 1.005 is stored a little below that.
  const price = Math.round(Number((exact * 100).toPrecision(15))) / 100;
  if (price > MAX_PRICE) return new Fault((say) => say.tooDear);
  // Less than this is the noise of binary arithmetic.
  if (Math.abs(price - exact) < 1e-6) return price;
  if (!warn) return new Fault((say) => say.partOfCent);
  warn(`was rounded to ${price}`);
  return price;
}

/** Each gives a value as it is stored, or a fault whose reason follows the value. */
export const RULES = {
  ref: text(limits.idLength),
  headline: line(limits.headlineLength),
  description: prose(limits.descriptionLength),
  conditions: prose(listingLimits.conditionsLength),
  valid(hours: ServiceHours[]) {
    if (isAnyTime(hours)) return [];
    return hours.every(({ isClosed }) => isClosed) ? new Fault((say) => say.noValidTime) : hours;
  },
  price: amount,
  pricePerParticipant: amount,
  regularPrice: amount,
  stock: (count: number) => (count > MAX_COUNT ? new Fault((say) => say.tooMany) : count),
  images: (names: string[]) =>
    names.length > MAX_IMAGES
      ? new Fault((say) => say.tooManyPictures(MAX_IMAGES))
      : (names.map(text(MAX_ADDRESS_LENGTH)).find((name) => name instanceof Fault) ?? names),
  name: line(limits.businessNameLength),
  city: prose(limits.cityLength),
  address: line(listingLimits.addressLength),
  landmark: line(listingLimits.landmarkLength),
  logo: text(MAX_ADDRESS_LENGTH),
  cover: text(MAX_ADDRESS_LENGTH),
};

const TITLES: Record<string, string> = { ...DEAL_TITLES, ...DETAIL_TITLES, name: 'business' };
const WHEN_EMPTY: Partial<Record<string, Fault>> = {
  headline: new Fault((say) => say.headlineMissing, 'deal'),
  name: new Fault((say) => say.nameMissing, 'business'),
};

/** In place of a value, a door may hand on why it could not read it. So one refusal names every fault. */
export type Unchecked<Values> = { [Field in keyof Values]: Values[Field] | Fault };

/** Puts each value of a record through its rule. Those that are undefined, or at fault, are left out. */
export function checkValues<Values extends object>(record: Unchecked<Values>) {
  const rules: Partial<Record<string, (value: never) => unknown>> = RULES;
  const values = {} as Values;
  const faults: Fault[] = [];
  for (const [field, value] of Object.entries(record)) {
    if (value instanceof Fault) faults.push(value);
    if (value instanceof Fault || value === undefined) continue;
    const result = value === null ? null : (rules[field]?.(value as never) ?? value);
    const missing = result === '' && WHEN_EMPTY[field];
    if (result instanceof Fault) {
      const typed = field === 'valid' ? undefined : String(value);
      faults.push(faultOf(TITLES[field] ?? field, result.wording, typed));
    } else if (missing) faults.push(missing);
    else Reflect.set(values, field, result);
  }
  return { values, faults };
}

export function checkPosition(point: Coordinates, regions: string[]): Coordinates | Fault {
  // A tenth of a millimetre. Far below it, the database's trigonometry underflows.
  const [latitude = 0, longitude = 0] = [point.latitude, point.longitude].map((degrees) =>
    Math.abs(degrees) < 1e-9 ? 0 : degrees,
  );
  const isServed = (at: Coordinates) =>
    Math.abs(at.latitude) <= 90 && Math.abs(at.longitude) <= 180 && isInServedRegion(at, regions);
  if (isServed({ latitude, longitude })) return { latitude, longitude };
  const looksSwapped = isServed({ latitude: longitude, longitude: latitude });
  return new Fault(
    (say) =>
      say.outsideRegion(`${latitude}, ${longitude}`, regions.join(', ')) +
      (looksSwapped ? say.looksSwapped : ''),
    'latitude',
  );
}

/** Lays a record over the stored deal, if there is one, and checks the result as a whole. */
export function completeDeal(record: DealRecord, stored?: DealValues): DealValues | Fault {
  const { headline, category, price } = record;
  const kept = <Value>(said: Value | null | undefined, storedValue: Value | null | undefined) =>
    (said === undefined ? storedValue : said) ?? null;
  const participants = kept(record.participants, stored?.participants) ?? 1;
  const staysGroup = participants > 1 && stored && stored.participants > 1;
  const each = kept(record.pricePerParticipant, staysGroup ? stored.pricePerParticipant : null);
  const startsAt = kept(record.startsAt, stored?.startsAt);
  const endsAt = kept(record.endsAt, stored?.endsAt);
  const valid = kept(record.valid, stored?.valid) ?? [];
  const perHead = DEAL_TITLES.pricePerParticipant;

  if (participants < 1 || participants > MAX_PARTICIPANTS) {
    return new Fault((say) => say.groupSize(participants, MAX_PARTICIPANTS), 'participants');
  }
  if (participants > 1 && each === null) {
    return new Fault((say) => say.groupNeedsPrice, perHead);
  }
  if (participants === 1 && each !== null && each !== price) {
    return new Fault((say) => say.priceNeedsGroup(MAX_PARTICIPANTS), perHead);
  }
  if (startsAt && endsAt && startsAt > endsAt) {
    return new Fault(
      (say) => say.startsAfterEnd(nairobiDay(startsAt), nairobiDay(endsAt)),
      'starts',
    );
  }
  if (startsAt && endsAt && valid.length && !isOpenBetween(valid, startsAt, endsAt)) {
    return new Fault((say) => say.neverValid(nairobiDay(startsAt), nairobiDay(endsAt)), 'valid');
  }
  return {
    ref: kept(record.ref, stored?.ref) || null,
    headline,
    description: kept(record.description, stored?.description) ?? '',
    conditions: kept(record.conditions, stored?.conditions) ?? '',
    valid,
    category,
    price,
    participants,
    pricePerParticipant: each ?? price,
    regularPrice: kept(record.regularPrice, stored?.regularPrice),
    stock: kept(record.stock, stored?.stock),
    images: kept(record.images, stored?.images) ?? [],
    startsAt,
    endsAt,
  };
}

/** What is allowed, but is more likely a slip than meant. Prices are doubted only when new. */
export function doubtsAbout(deal: DealValues, now: Date, stored?: DealValues): Fault[] {
  const { price, pricePerParticipant, regularPrice, valid, endsAt } = deal;
  const priceDoubts = [
    pricePerParticipant > price && faultOf('price_per_participant', (say) => say.groupCostsMore),
    regularPrice !== null &&
      regularPrice < price &&
      faultOf('regular_price', (say) => say.regularCostsLess),
  ];
  return [
    ...(PRICES.every((name) => deal[name] === stored?.[name]) ? [] : priceDoubts),
    endsAt && endsAt < now && new Fault((say) => say.hasEnded(nairobiDay(endsAt)), 'ends'),
    endsAt &&
      endsAt >= now &&
      valid.length > 0 &&
      !isOpenBetween(valid, now, endsAt) &&
      new Fault((say) => say.noLongerValid(nairobiDay(endsAt)), 'valid'),
  ].flatMap((found) => found || []);
}
