import { isDeepStrictEqual } from 'node:util';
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
import { newId, type StoredBusiness } from '../stored-rows';
import { Fault, matchKey, quote } from '../values/typed-values';

export interface KnownBusiness {
  id: string;
  /** Absent when the file brings it. */
  stored?: StoredBusiness;
  position: Coordinates;
  /** A row of the file was matched to it. */
  isClaimed: boolean;
  /** What the good rows say of it. The first to give a value wins. */
  said?: BusinessRecord;
  /** What some row still says of it, although it was renamed or moved. */
  rowsUse?: { formerName?: boolean; formerPosition?: boolean };
}

// A little over 50 m of latitude. Bands keep a chain of many branches from being searched whole.
const BAND_DEGREES = 0.0005;

const bandOf = ({ latitude }: Coordinates) => Math.floor(latitude / BAND_DEGREES);

export const nameKeysOf = ({ nameKey, beforeEdits }: StoredBusiness) =>
  typeof beforeEdits?.name_key === 'string' ? [nameKey, beforeEdits.name_key] : [nameKey];

const wasMoved = ({ beforeEdits }: StoredBusiness) =>
  beforeEdits?.latitude !== undefined || beforeEdits?.longitude !== undefined;

/** Where a row may put it: where it is, and where it was before somebody moved it. */
const positionsOf = ({ position, stored }: KnownBusiness) =>
  stored && wasMoved(stored) ? [position, formerPosition(stored)] : [position];

/** A business that has the name now goes before one that had it, and a removed one comes last. */
const standing = ({ stored }: KnownBusiness, nameKey: string) =>
  stored?.removedAt ? 2 : Number(stored !== undefined && stored.nameKey !== nameKey);

const formerPosition = (stored: StoredBusiness): Coordinates => ({
  latitude: Number(stored.beforeEdits?.latitude ?? stored.latitude),
  longitude: Number(stored.beforeEdits?.longitude ?? stored.longitude),
});

/** Whether a row puts a business where it was before somebody moved it. */
function isFormerPosition(stored: StoredBusiness | undefined, position: Coordinates) {
  if (!stored?.beforeEdits) return false;
  const metres = metresBetween(position, stored);
  const formerMetres = metresBetween(position, formerPosition(stored));
  return formerMetres < metres && (formerMetres === 0 || metres > SAME_WITHIN_METRES);
}

/** Whether a row calls a business what it was called before somebody renamed it. */
const isFormerName = (stored: StoredBusiness | undefined, name: string) =>
  name === stored?.beforeEdits?.name || matchKey(name) === stored?.beforeEdits?.name_key;

/** The businesses that an import has met, stored or new, and which of them a row means. */
export function businessDirectory(overwrite: boolean) {
  const loadedNames = new Set<string>();
  const byName = new Map<string, KnownBusiness[]>();
  const byBand = new Map<string, KnownBusiness[]>();
  const accepted: { business: KnownBusiness; said: BusinessRecord; row: number }[] = [];

  function add(index: typeof byName, key: string, business: KnownBusiness) {
    if (!index.get(key)?.push(business)) index.set(key, [business]);
  }

  function nearby(nameKey: string, position: Coordinates): KnownBusiness | undefined {
    const isNear = (other: Coordinates) => metresBetween(position, other) <= SAME_WITHIN_METRES;
    // One that an earlier row claimed goes before a nearer one. A later row may have made the
    // nearer one, and a second import of the file must choose as the first did.
    const rank = (business: KnownBusiness) => {
      const metres = metresBetween(position, business.position);
      return business.isClaimed || metres === 0 ? metres : metres + SAME_WITHIN_METRES;
    };
    return [-1, 0, 1]
      .flatMap((step) => byBand.get(`${bandOf(position) + step} ${nameKey}`) ?? [])
      .filter((business) => positionsOf(business).some(isNear))
      .sort((a, b) => standing(a, nameKey) - standing(b, nameKey) || rank(a) - rank(b))[0];
  }

  return {
    /** Call it for the names of some rows before matching them. */
    async load(names: string[], findStored: (nameKeys: string[]) => Promise<StoredBusiness[]>) {
      const nameKeys = [...new Set(names.map(matchKey))].filter((key) => !loadedNames.has(key));
      for (const stored of nameKeys.length ? await findStored(nameKeys) : []) {
        // One that was renamed may have come by its other name.
        if (nameKeysOf(stored).some((key) => loadedNames.has(key))) continue;
        const business = { id: stored.id, stored, position: stored, isClaimed: false };
        for (const nameKey of nameKeysOf(stored)) {
          add(byName, nameKey, business);
          for (const at of positionsOf(business)) add(byBand, `${bandOf(at)} ${nameKey}`, business);
        }
      }
      for (const nameKey of nameKeys) loadedNames.add(nameKey);
    },

    /** Undefined when the row's business is new. */
    find({ name, position }: BusinessRecord): KnownBusiness | Fault | undefined {
      const nameKey = matchKey(name);
      if (position) return nearby(nameKey, position);
      const all = byName.get(nameKey) ?? [];
      const best = all.reduce((least, one) => Math.min(least, standing(one, nameKey)), Infinity);
      const named = all.filter((business) => standing(business, nameKey) === best);
      if (named.length === 1) return named[0];
      const count = named.length ? `${named.length} businesses are` : 'no known business is';
      return new Fault(`latitude and longitude are missing, and ${count} named ${quote(name)}`);
    },

    /** The first row to claim a business gives it its position. */
    claim({ name, position }: BusinessRecord, found: KnownBusiness | undefined): KnownBusiness {
      if (found && (found.isClaimed || !position)) return found;
      if (!position) throw new Error('A new business needs a position.');
      if (found && !overwrite && isFormerPosition(found.stored, position)) {
        return Object.assign(found, { isClaimed: true });
      }
      const business = Object.assign(found ?? { id: newId() }, { position, isClaimed: true });
      if (!found) add(byName, matchKey(name), business);
      add(byBand, `${bandOf(position)} ${matchKey(name)}`, business);
      return business;
    },

    /** Takes a good row's details. Returns the columns in which an earlier row disagrees. */
    accept(business: KnownBusiness, record: BusinessRecord, row: number): string[] {
      if (!business.said) accepted.push({ business, said: (business.said = { ...record }), row });
      const { said, stored } = business;
      if (stored?.beforeEdits) {
        const uses = (business.rowsUse ??= {});
        uses.formerName ||= isFormerName(stored, record.name);
        uses.formerPosition ||= record.position && isFormerPosition(stored, record.position);
      }
      return (Object.keys(DETAIL_TITLES) as (keyof BusinessDetails)[]).flatMap((name) => {
        if (record[name] === undefined) return [];
        if (said[name] === undefined) Object.assign(said, { [name]: record[name] });
        return isDeepStrictEqual(said[name], record[name]) ? [] : DETAIL_TITLES[name];
      });
    },

    *results() {
      for (const { business, said, row } of accepted) {
        yield { row, ...resultOf(business, said, overwrite) };
      }
    },
  };
}

/** What a business becomes once every row is read, and which of its edits the rows leave alone. */
function resultOf(business: KnownBusiness, said: BusinessRecord, overwrite: boolean) {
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
