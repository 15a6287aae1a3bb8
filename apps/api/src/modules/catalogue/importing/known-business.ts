import { type Coordinates, metresBetween } from '@synchronia/domain';
import {
  asImported,
  type BeforeEdits,
  keepEdits,
  keptNote,
  orNull,
  TO_OVERWRITE,
} from '../kept-edits';
import {
  type BusinessDetails,
  type BusinessRecord,
  DETAIL_TITLES,
  SAME_WITHIN_METRES,
} from '../rules';
import type { StoredBusiness } from '../stored-rows';
import { keysOfName } from '../twins/twin-names';
import { matchKey, quote } from '../values/typed-values';

export interface KnownBusiness {
  id: string;
  /** Absent when the file brings it. */
  stored?: StoredBusiness;
  /** The exact key of its stored name, or of the name that the file gives it. */
  nameKey: string;
  /** Its deals' refs showed that the rows' new name is its own. */
  isRenamed?: boolean;
  position: Coordinates;
  /** A row of the file was matched to it. */
  isClaimed: boolean;
  /** What the good rows say of it. The first to give a value wins. */
  said?: BusinessRecord;
  /** What some row still says of it, although it was renamed or moved. */
  rowsUse?: { formerName?: boolean; formerPosition?: boolean };
}

const formerKeysOf = ({ beforeEdits: was }: StoredBusiness) =>
  typeof was?.name_key === 'string'
    ? [was.name_key, ...(typeof was.name === 'string' ? keysOfName(was.name) : [])]
    : [];

/** The keys of its name, and of the name that it had at the last import. */
export const nameKeysOf = (stored: StoredBusiness) => [
  ...new Set([stored.nameKey, ...keysOfName(stored.name), ...formerKeysOf(stored)]),
];

const wasMoved = ({ beforeEdits }: StoredBusiness) =>
  beforeEdits?.latitude !== undefined || beforeEdits?.longitude !== undefined;

/** Where a row may put it: where it is, and where it was before somebody moved it. */
export const positionsOf = ({ position, stored }: KnownBusiness) =>
  stored && wasMoved(stored) ? [position, formerPosition(stored)] : [position];

/** Having the exact name goes before having had it, and both before another spelling. Removed ones come last in each. */
export function standing({ stored, nameKey: own }: KnownBusiness, nameKey: string) {
  const isRemoved = Boolean(stored?.removedAt);
  if (own !== nameKey && stored?.beforeEdits?.name_key !== nameKey) return isRemoved ? 4 : 3;
  return isRemoved ? 2 : Number(own !== nameKey);
}

const formerPosition = (stored: StoredBusiness): Coordinates => ({
  latitude: Number(stored.beforeEdits?.latitude ?? stored.latitude),
  longitude: Number(stored.beforeEdits?.longitude ?? stored.longitude),
});

/** Whether a row puts a business where it was before somebody moved it. */
export function isFormerPosition(stored: StoredBusiness | undefined, position: Coordinates) {
  if (!stored?.beforeEdits) return false;
  const metres = metresBetween(position, stored);
  const formerMetres = metresBetween(position, formerPosition(stored));
  return formerMetres < metres && (formerMetres === 0 || metres > SAME_WITHIN_METRES);
}

/** Whether a row calls a business what it was called before somebody renamed it. */
export function isFormerName(stored: StoredBusiness, name: string) {
  if (name === stored.beforeEdits?.name || matchKey(name) === stored.beforeEdits?.name_key)
    return true;
  const isAmong = (keys: string[]) => keysOfName(name).some((key) => keys.includes(key));
  return isAmong(formerKeysOf(stored)) && !isAmong(keysOfName(stored.name));
}

/** What a business becomes once every row is read, and which of its edits the rows leave alone. */
export function resultOf(business: KnownBusiness, said: BusinessRecord, overwrite: boolean) {
  const { id, stored: before, position, rowsUse } = business;
  if (before?.removedAt && !overwrite) {
    const reason =
      `${quote(before.name)} was removed, so its rows were not imported: ` +
      `"synchronia businesses restore ${id}" brings it back, and ${TO_OVERWRITE}`;
    return { before, after: before, reasons: [reason] };
  }
  const edits = before?.beforeEdits
    ? keepEdits<BusinessDetails>(DETAIL_TITLES, [said, asImported(before), before], overwrite)
    : undefined;
  const reasons = edits?.notes ?? [];
  const beforeEdits: BeforeEdits = { ...edits?.beforeEdits };

  let { name } = said;
  // Two sources that spell it differently must not rename it in turn.
  if (before && !overwrite && !business.isRenamed && matchKey(name) !== matchKey(before.name)) {
    ({ name } = before);
  }
  if (before && !overwrite && rowsUse?.formerName) {
    ({ name } = before);
    beforeEdits.name = before.beforeEdits?.name;
    if (before.beforeEdits?.name_key) beforeEdits.name_key = before.beforeEdits.name_key;
    reasons.push(keptNote('business', name));
  }
  const isKeptInPlace = !overwrite && rowsUse?.formerPosition;
  if (before?.beforeEdits && (isKeptInPlace || !business.isClaimed)) {
    const former = formerPosition(before);
    if (metresBetween(former, position) > 0) Object.assign(beforeEdits, former);
    if (isKeptInPlace)
      reasons.push(keptNote('the position', `${position.latitude}, ${position.longitude}`));
  }

  const after: StoredBusiness = {
    id,
    name,
    nameKey: matchKey(name),
    latitude: position.latitude,
    longitude: position.longitude,
    city: said.city ?? before?.city ?? '',
    address: said.address ?? before?.address ?? '',
    landmark: said.landmark ?? before?.landmark ?? '',
    whatsapp: said.whatsapp ?? before?.whatsapp ?? '',
    serviceHours: said.serviceHours ?? before?.serviceHours ?? [],
    logo: said.logo ?? before?.logo ?? '',
    cover: said.cover ?? before?.cover ?? '',
    ...edits?.kept,
    removedAt: null,
    beforeEdits: orNull(beforeEdits),
  };
  return { before, after, reasons };
}
