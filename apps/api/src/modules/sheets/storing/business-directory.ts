import { isDeepStrictEqual } from 'node:util';
import { type Coordinates, metresBetween } from '@synchronia/domain';
import { quote } from '../understanding/cell-reader';
import { matchKey } from '../understanding/match-key';
import { type BusinessDetails, type BusinessRecord, Fault } from '../understanding/records';
import {
  businessResult,
  isFormerName,
  isFormerPosition,
  SAME_WITHIN_METRES,
} from './business-result';
import { asImportedPosition, DETAIL_TITLES, type Edited } from './kept-edits';
import { newId } from './new-id';

export interface BusinessValues extends BusinessDetails, Coordinates, Edited {
  id: string;
  name: string;
  nameKey: string;
  removedAt: Date | null;
}

export interface KnownBusiness {
  id: string;
  /** Absent when the file brings it. */
  stored?: BusinessValues;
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

const nameKeysOf = ({ nameKey, beforeEdits }: BusinessValues) =>
  typeof beforeEdits?.name_key === 'string' ? [nameKey, beforeEdits.name_key] : [nameKey];

const wasMoved = ({ beforeEdits }: BusinessValues) =>
  beforeEdits?.latitude !== undefined || beforeEdits?.longitude !== undefined;

/** Where a row may put it: where it is, and where it was before somebody moved it. */
const positionsOf = ({ position, stored }: KnownBusiness) =>
  stored && wasMoved(stored) ? [position, asImportedPosition(stored)] : [position];

/** A business that has the name now goes before one that had it, and a removed one comes last. */
const standing = ({ stored }: KnownBusiness, nameKey: string) =>
  stored?.removedAt ? 2 : Number(stored !== undefined && stored.nameKey !== nameKey);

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
    async load(names: string[], findStored: (nameKeys: string[]) => Promise<BusinessValues[]>) {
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
        yield { row, ...businessResult(business, said, overwrite) };
      }
    },
  };
}
