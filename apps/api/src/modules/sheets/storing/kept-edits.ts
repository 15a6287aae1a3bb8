import { type Coordinates, nairobiDay } from '@synchronia/domain';
import { quote } from '../understanding/cell-reader';
import { matchKey } from '../understanding/match-key';
import type { BusinessDetails, DealRecord, DealValues } from '../understanding/records';
import { isSame } from './outcome-of';

/**
 * By database column, what the last import left where a business or the operator has since changed
 * it. `{}` stands for a value that is older than this record, and that they may have changed.
 */
export type BeforeEdits = Record<string, unknown>;

export interface Edited {
  beforeEdits: BeforeEdits | null;
}

const DEAL_TITLES = {
  ref: 'ref',
  headline: 'deal',
  description: 'description',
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
  whatsapp: 'whatsapp',
  serviceHours: 'hours',
  logo: 'logo',
};

export const TO_OVERWRITE = '--overwrite lets the sheet win';

export const columnOf = (field: string) => field.replace(/[A-Z]/g, '_$&').toLowerCase();

export const orNull = (beforeEdits: BeforeEdits) =>
  Object.keys(beforeEdits).length ? beforeEdits : null;

const isUnrecorded = (value: unknown) => isSame(value, {});

function shown(value: unknown) {
  if (value === null || value === '' || isSame(value, [])) return 'empty';
  if (Array.isArray(value)) return 'as it is';
  if (typeof value === 'object') return `at ${nairobiDay(value as Date)}`;
  return `at ${typeof value === 'string' ? quote(value) : String(value)}`;
}

export const keptNote = (title: string, value: unknown, isCertain = true) =>
  `${title} was kept ${shown(value)}, because it ${isCertain ? 'was' : 'may have been'} ` +
  `changed since the last import: ${TO_OVERWRITE}`;

/** The stored values that stay, because their cells are as they were in the last import. */
function keepEdits<Values>(
  titles: Record<keyof Values, string>,
  [cells, before, stored]: [Partial<Record<keyof Values, unknown>>, Values, Values],
  overwrite: boolean,
) {
  const kept: Partial<Values> = {};
  const beforeEdits: BeforeEdits = {};
  const notes: string[] = [];
  for (const field of Object.keys(titles) as (keyof Values & string)[]) {
    const cell = cells[field];
    if (isSame(before[field], stored[field]) || isSame(cell, stored[field])) continue;
    if (cell === undefined) beforeEdits[columnOf(field)] = before[field];
    else if (!overwrite && (isUnrecorded(before[field]) || isSame(cell, before[field]))) {
      kept[field] = stored[field];
      beforeEdits[columnOf(field)] = cell;
      notes.push(keptNote(titles[field], stored[field], !isUnrecorded(before[field])));
    }
  }
  return { kept, beforeEdits, notes };
}

/** The record as the last import left it. */
function asImported<Values extends Edited>(stored: Values): Values {
  const fields = Object.entries(stored).map(([field, value]: [string, unknown]) => {
    const before = stored.beforeEdits?.[columnOf(field)];
    if (before === undefined) return [field, value];
    return [field, field.endsWith('At') && typeof before === 'string' ? new Date(before) : before];
  });
  return Object.fromEntries(fields) as Values;
}

export const asImportedPosition = (stored: Coordinates & Edited): Coordinates => ({
  latitude: Number(stored.beforeEdits?.latitude ?? stored.latitude),
  longitude: Number(stored.beforeEdits?.longitude ?? stored.longitude),
});

export const keepDetailEdits = (
  said: Partial<BusinessDetails>,
  stored: BusinessDetails & Edited,
  overwrite: boolean,
) => keepEdits<BusinessDetails>(DETAIL_TITLES, [said, asImported(stored), stored], overwrite);

/** For one alone, the price per participant only follows the price, and is no value of its own. */
const asCells = (deal: DealValues) => ({
  ...deal,
  pricePerParticipant: deal.participants === 1 ? null : deal.pricePerParticipant,
});

export function keepDealEdits(said: DealRecord, stored: DealValues & Edited, overwrite: boolean) {
  const before = asImported(stored);
  const size = (said.participants === undefined ? before : said).participants ?? 1;
  const cells = {
    ...said,
    description: said.description === null ? '' : said.description,
    images: said.images === null ? [] : said.images,
    participants: said.participants === null ? 1 : said.participants,
    pricePerParticipant:
      size === 1 && said.pricePerParticipant === said.price ? null : said.pricePerParticipant,
  };
  const { kept, beforeEdits, notes } = keepEdits<ReturnType<typeof asCells>>(
    DEAL_TITLES,
    [cells, asCells(before), asCells(stored)],
    overwrite,
  );
  if (kept.headline) beforeEdits.headline_key = matchKey(said.headline);
  return { record: { ...cells, ...kept }, beforeEdits, notes };
}
