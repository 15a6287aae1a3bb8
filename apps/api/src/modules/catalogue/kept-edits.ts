import { isDeepStrictEqual } from 'node:util';
import { nairobiDay } from '@synchronia/domain';
import { DEAL_TITLES, type DealRecord, type DealValues } from './rules';
import { matchKey, quote } from './values/typed-values';

/**
 * By database column, what the last import left where a business or the operator has since changed
 * it. `{}` stands for a value that is older than this record, and that they may have changed.
 * `ended_at` is there while a deal is ended by hand.
 */
export type BeforeEdits = Record<string, unknown>;

export interface Edited {
  beforeEdits: BeforeEdits | null;
}

export const TO_OVERWRITE = '--overwrite lets the sheet win';

export const columnOf = (field: string) => field.replace(/[A-Z]/g, '_$&').toLowerCase();

export const orNull = (beforeEdits: BeforeEdits) =>
  Object.keys(beforeEdits).length ? beforeEdits : null;

// Cloned, because a driver's dates and parsed JSON may come from another realm, as under Jest.
export const isSame = (a: unknown, b: unknown) =>
  a === b || (typeof a === 'object' && isDeepStrictEqual(structuredClone(a), structuredClone(b)));

/** Those of `after`'s values that `before` does not have. */
export const changesBetween = <Values extends object>(before: Values, after: Values) =>
  Object.fromEntries(
    Object.entries(after).filter(
      ([field, value]) => field !== 'beforeEdits' && !isSame(Reflect.get(before, field), value),
    ),
  ) as Partial<Values>;

/** A record that has been through JSON gets its dates back. */
export const withDates = <Values extends object>(values: Values) =>
  Object.fromEntries(
    Object.entries(values).map(([field, value]) => [
      field,
      field.endsWith('At') && typeof value === 'string' ? new Date(value) : value,
    ]),
  ) as Values;

/** The record as the last import left it. */
export function asImported<Values extends Edited>(stored: Values): Values {
  const fields = Object.entries(stored).map(([field, value]: [string, unknown]) => {
    const before = stored.beforeEdits?.[columnOf(field)];
    return [field, before === undefined ? value : before];
  });
  return withDates(Object.fromEntries(fields) as Values);
}

/** `stored` after a person's edit, which it remembers so that the same sheet will not undo it. */
export function edited<Values extends Edited>(stored: Values, changes: Partial<Values>): Values {
  const imported = asImported(stored);
  const beforeEdits = { ...stored.beforeEdits };
  for (const [field, value] of Object.entries(changesBetween<Partial<Values>>(stored, changes))) {
    const before: unknown = field === 'endedAt' ? null : Reflect.get(imported, field);
    if (isSame(before, value)) Reflect.deleteProperty(beforeEdits, columnOf(field));
    else beforeEdits[columnOf(field)] = before;
  }
  return { ...stored, ...changes, beforeEdits: orNull(beforeEdits) };
}

function shown(value: unknown) {
  if (value === null || value === '' || isSame(value, [])) return 'empty';
  if (Array.isArray(value)) return 'as it is';
  if (typeof value === 'object') return `at ${nairobiDay(value as Date)}`;
  return `at ${typeof value === 'string' ? quote(value) : String(value)}`;
}

export const keptNote = (title: string, value: unknown, isCertain = true) =>
  `${title} was kept ${shown(value)}, because it ${isCertain ? 'was' : 'may have been'} ` +
  `changed since the last import: ${TO_OVERWRITE}`;

/** The stored values that stay, because an import says of them what the last one did. */
export function keepEdits<Values>(
  titles: Record<keyof Values, string>,
  [said, before, stored]: [Partial<Record<keyof Values, unknown>>, Values, Values],
  overwrite: boolean,
) {
  const kept: Partial<Values> = {};
  const beforeEdits: BeforeEdits = {};
  const notes: string[] = [];
  for (const field of Object.keys(titles) as (keyof Values & string)[]) {
    const value = said[field];
    if (isSame(before[field], stored[field]) || isSame(value, stored[field])) continue;
    const isRecorded = !isSame(before[field], {});
    if (value === undefined) beforeEdits[columnOf(field)] = before[field];
    else if (!overwrite && (!isRecorded || isSame(value, before[field]))) {
      kept[field] = stored[field];
      beforeEdits[columnOf(field)] = value;
      notes.push(keptNote(titles[field], stored[field], isRecorded));
    }
  }
  return { kept, beforeEdits, notes };
}

/** For one alone, the price per participant only follows the price, and is no value of its own. */
export const asRecord = <Deal extends DealValues>(deal: Deal) => ({
  ...deal,
  pricePerParticipant: deal.participants === 1 ? null : deal.pricePerParticipant,
});

export function keepDealEdits(said: DealRecord, stored: DealValues & Edited, overwrite: boolean) {
  const before = asImported(stored);
  const size = (said.participants === undefined ? before : said).participants ?? 1;
  const record = {
    ...said,
    description: said.description === null ? '' : said.description,
    conditions: said.conditions === null ? '' : said.conditions,
    valid: said.valid === null ? [] : said.valid,
    images: said.images === null ? [] : said.images,
    participants: said.participants === null ? 1 : said.participants,
    pricePerParticipant:
      size === 1 && said.pricePerParticipant === said.price ? null : said.pricePerParticipant,
  };
  const { kept, beforeEdits, notes } = keepEdits<ReturnType<typeof asRecord<DealValues>>>(
    DEAL_TITLES,
    [record, asRecord(before), asRecord(stored)],
    overwrite,
  );
  if (kept.headline) beforeEdits.headline_key = matchKey(said.headline);
  return { record: { ...record, ...kept }, beforeEdits, notes };
}
