import { type Coordinates, metresBetween } from '@synchronia/domain';
import { quote } from '../understanding/cell-reader';
import { matchKey } from '../understanding/match-key';
import type { BusinessDetails, BusinessRecord } from '../understanding/records';
import type { BusinessValues, KnownBusiness } from './business-directory';
import {
  asImportedPosition,
  type BeforeEdits,
  keepDetailEdits,
  keptNote,
  orNull,
  TO_OVERWRITE,
} from './kept-edits';
import { isSame, outcomeOf } from './outcome-of';

export const SAME_WITHIN_METRES = 50;
const NO_DETAILS: BusinessDetails = { city: '', whatsapp: '', serviceHours: [], logo: '' };

/** Whether a row puts a business where it was before somebody moved it. */
export function isFormerPosition(stored: BusinessValues | undefined, position: Coordinates) {
  if (!stored?.beforeEdits) return false;
  const metres = metresBetween(position, stored);
  const formerMetres = metresBetween(position, asImportedPosition(stored));
  return formerMetres < metres && (formerMetres === 0 || metres > SAME_WITHIN_METRES);
}

/** Whether a row calls a business what it was called before somebody renamed it. */
export const isFormerName = (stored: BusinessValues | undefined, name: string) =>
  name === stored?.beforeEdits?.name || matchKey(name) === stored?.beforeEdits?.name_key;

/** What a business becomes once every row is read, and which of its edits the rows leave alone. */
export function businessResult(business: KnownBusiness, said: BusinessRecord, overwrite: boolean) {
  const { id, stored, position, rowsUse } = business;
  if (stored?.removedAt && !overwrite) {
    const note =
      `${quote(stored.name)} was removed, so its rows were not imported: ` +
      `"synchronia businesses restore ${id}" brings it back, and ${TO_OVERWRITE}`;
    return { values: stored, outcome: 'unchanged' as const, isWritten: false, notes: [note] };
  }

  const edits = stored?.beforeEdits ? keepDetailEdits(said, stored, overwrite) : undefined;
  const notes = edits?.notes ?? [];
  const beforeEdits: BeforeEdits = { ...edits?.beforeEdits };
  let { name } = said;
  if (stored && !overwrite && rowsUse?.formerName) {
    ({ name } = stored);
    beforeEdits.name = stored.beforeEdits?.name;
    if (stored.beforeEdits?.name_key) beforeEdits.name_key = stored.beforeEdits.name_key;
    notes.push(keptNote('business', name));
  }
  const isKeptInPlace = !overwrite && rowsUse?.formerPosition;
  if (stored?.beforeEdits && (isKeptInPlace || !business.isClaimed)) {
    const former = asImportedPosition(stored);
    if (metresBetween(former, position) > 0) Object.assign(beforeEdits, former);
    if (isKeptInPlace)
      notes.push(keptNote('the position', `${position.latitude}, ${position.longitude}`));
  }

  const before = stored ?? NO_DETAILS;
  const values = {
    id,
    name,
    nameKey: matchKey(name),
    latitude: position.latitude,
    longitude: position.longitude,
    city: said.city ?? before.city,
    whatsapp: said.whatsapp ?? before.whatsapp,
    serviceHours: said.serviceHours ?? before.serviceHours,
    logo: said.logo ?? before.logo,
    ...edits?.kept,
    removedAt: null,
  };
  const outcome = outcomeOf<typeof values | BusinessValues>(stored, values);
  return {
    values: { ...values, beforeEdits: orNull(beforeEdits) },
    outcome,
    isWritten: outcome !== 'unchanged' || !isSame(orNull(beforeEdits), stored?.beforeEdits),
    notes,
  };
}
