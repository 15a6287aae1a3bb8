import { nairobiDay } from '@synchronia/domain';
import type { InferResult } from 'kysely';
import type { Actor } from '../../../platform/actor';
import { isAmong, type Store } from '../../../platform/database/store';
import {
  BY_BUSINESS_AND_HEADLINE,
  hoursText,
  inBatches,
  isUnended,
  selectManagedDeals,
} from '../../catalogue';
import { exportedPictureName } from '../folder-pictures';
import { type Column, COLUMNS, FIGURE_COLUMNS } from '../source-row';

/** Null is an empty cell. Text stays text in a spreadsheet, whatever it looks like. */
export type CellValue = string | number | null;

export type SheetRow<Column extends string> = Partial<Record<Column, CellValue>>;

export interface Sheet<Column extends string = string> {
  columns: readonly Column[];
  /** The columns into which a person types numbers. */
  numberColumns: readonly Column[];
  batches: Iterable<SheetRow<Column>[]> | AsyncIterable<SheetRow<Column>[]>;
}

export const EXPORT_COLUMNS = [...COLUMNS, ...FIGURE_COLUMNS] as const;

export const NUMBER_COLUMNS: Column[] = [
  'latitude',
  'longitude',
  'price',
  'regular_price',
  'participants',
  'price_per_participant',
  'stock',
];

const selectExported = (store: Store, actor: Actor) =>
  selectManagedDeals(store, actor)
    .select([
      'city',
      'address',
      'landmark',
      'whatsapp',
      'serviceHours',
      'logo',
      'businesses.latitude',
      'businesses.longitude',
    ])
    .where('deals.isDemo', '=', false)
    .where('hiddenAt', 'is', null)
    .where(isUnended(store))
    .orderBy(BY_BUSINESS_AND_HEADLINE);

type ExportedDeal = InferResult<ReturnType<typeof selectExported>>[number];

/**
 * In batches, each a query of its own. Ended and hidden deals are left out, because another database
 * would put them on offer.
 */
export async function* exportedDeals(store: Store, actor: Actor, businessId?: string) {
  const all = selectExported(store, actor);
  const deals = businessId ? all.where('businessId', '=', businessId) : all;
  // The ids are fixed first, or a deal that is renamed meanwhile could be missed or come twice.
  const ids = (await deals.clearSelect().select('deals.id').execute()).map(({ id }) => id);
  for await (const batch of inBatches(ids))
    yield await deals.where(isAmong('deals.id', batch)).execute();
}

/** A deal as the row that imports to the same deal. */
export function dealRow(deal: ExportedDeal): Required<SheetRow<(typeof EXPORT_COLUMNS)[number]>> {
  const isGroup = deal.participants > 1;
  return {
    business: deal.business,
    city: deal.city,
    address: deal.address,
    landmark: deal.landmark,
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
    conditions: deal.conditions,
    valid: hoursText(deal.valid),
    price: deal.price,
    regular_price: deal.regularPrice,
    // Empty for one alone, so that a new price need be typed only once.
    participants: isGroup ? deal.participants : null,
    price_per_participant: isGroup ? deal.pricePerParticipant : null,
    starts: deal.startsAt && nairobiDay(deal.startsAt),
    ends: deal.endsAt && nairobiDay(deal.endsAt),
    stock: deal.stock,
    images: deal.images.map(exportedPictureName).join('|'),
    views: deal.views,
    likes: deal.likes,
    claimed: deal.claimed,
    redeemed: deal.redeemed,
  };
}

const EXAMPLE_LIFE_MS = 30 * 86_400_000;

/** Every column, over one deal for a shopper alone and one for a group. */
export function templateSheet(now: Date): Sheet<Column> {
  const business = {
    business: 'Example Café',
    city: 'Nairobi',
    address: '12 Kimathi Street',
    latitude: -1.2841,
    longitude: 36.8233,
    hours: 'Mo-Fr 08:00-18:00; Sa 09:00-14:00',
  };
  const examples: SheetRow<Column>[] = [
    {
      ...business,
      ref: 'CHAI-1',
      deal: 'Chai and two mandazi',
      category: 'Treats',
      description: 'An example to type over.',
      conditions: 'To drink in. One for each table.',
      valid: 'Mon-Sat before noon',
      price: 150,
      regular_price: 220,
    },
    {
      ...business,
      ref: 'LUNCH-4',
      deal: 'Lunch platter with friends',
      category: 'Fine Dining',
      description: 'An example to type over. Cheaper when four come together.',
      price: 1200,
      participants: 4,
      price_per_participant: 900,
      starts: nairobiDay(now),
      ends: nairobiDay(new Date(now.getTime() + EXAMPLE_LIFE_MS)),
      stock: 40,
    },
  ];
  return { columns: COLUMNS, numberColumns: NUMBER_COLUMNS, batches: [examples] };
}
