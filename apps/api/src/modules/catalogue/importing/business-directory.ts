import { isDeepStrictEqual } from 'node:util';
import { type Coordinates, metresBetween } from '@synchronia/domain';
import {
  type BusinessDetails,
  type BusinessRecord,
  DETAIL_TITLES,
  SAME_WITHIN_METRES,
} from '../rules';
import { newId, type StoredBusiness } from '../stored-rows';
import { keysOfName } from '../twins/twin-names';
import { Fault, matchKey, quote } from '../values/typed-values';
import {
  isFormerName,
  isFormerPosition,
  type KnownBusiness,
  nameKeysOf,
  positionsOf,
  resultOf,
  standing,
} from './known-business';

// A little over 50 m of latitude. Bands keep a chain of many branches from being searched whole.
const BAND_DEGREES = 0.0005;

const bandOf = ({ latitude }: Coordinates) => Math.floor(latitude / BAND_DEGREES);

/** The businesses that an import has met, stored or new, and which of them a row means. */
export function businessDirectory(overwrite: boolean) {
  const loadedNames = new Set<string>();
  const byId = new Map<string, KnownBusiness>();
  const byName = new Map<string, KnownBusiness[]>();
  const byBand = new Map<string, KnownBusiness[]>();
  const accepted: { business: KnownBusiness; said: BusinessRecord; row: number }[] = [];

  function add(index: typeof byName, key: string, business: KnownBusiness) {
    if (!index.get(key)?.push(business)) index.set(key, [business]);
  }

  function list(business: KnownBusiness, keys: string[], positions: Coordinates[]) {
    for (const key of keys) {
      add(byName, key, business);
      for (const at of positions) add(byBand, `${bandOf(at)} ${key}`, business);
    }
  }

  function nearby(keys: string[], position: Coordinates): KnownBusiness | undefined {
    const [nameKey = ''] = keys;
    const isNear = (other: Coordinates) => metresBetween(position, other) <= SAME_WITHIN_METRES;
    // One that an earlier row claimed goes before a nearer one. A later row may have made the
    // nearer one, and a second import of the file must choose as the first did.
    const rank = (business: KnownBusiness) => {
      const metres = metresBetween(position, business.position);
      return business.isClaimed || metres === 0 ? metres : metres + SAME_WITHIN_METRES;
    };
    return [-1, 0, 1]
      .flatMap((step) =>
        keys.flatMap((key) => byBand.get(`${bandOf(position) + step} ${key}`) ?? []),
      )
      .filter((business) => positionsOf(business).some(isNear))
      .sort((a, b) => standing(a, nameKey) - standing(b, nameKey) || rank(a) - rank(b))[0];
  }

  return {
    /** Call it for the names of some rows before matching them. */
    async load(names: string[], findStored: (nameKeys: string[]) => Promise<StoredBusiness[]>) {
      const nameKeys = [...new Set(names.flatMap(keysOfName))].filter(
        (key) => !loadedNames.has(key),
      );
      for (const stored of nameKeys.length ? await findStored(nameKeys) : []) {
        // It may have come by another of its keys.
        if (byId.has(stored.id)) continue;
        const { id, nameKey } = stored;
        const business = { id, stored, nameKey, position: stored, isClaimed: false };
        byId.set(id, business);
        list(business, nameKeysOf(stored), positionsOf(business));
      }
      for (const nameKey of nameKeys) loadedNames.add(nameKey);
    },

    /** Undefined when the row's business is new. */
    find({ name, position }: BusinessRecord): KnownBusiness | Fault | undefined {
      const keys = keysOfName(name);
      if (position) return nearby(keys, position);
      const nameKey = matchKey(name);
      const all = [...new Set(keys.flatMap((key) => byName.get(key) ?? []))];
      const best = all.reduce((least, one) => Math.min(least, standing(one, nameKey)), Infinity);
      const named = all.filter((business) => standing(business, nameKey) === best);
      if (named.length === 1) return named[0];
      const count = named.length ? `${named.length} businesses are` : 'no known business is';
      return new Fault(
        `latitude and longitude are missing, and ${count} named ${quote(name)}: give its location, or that of all rows with --set location=LAT,LNG`,
      );
    },

    /** The first row to claim a business gives it its position. */
    claim({ name, position }: BusinessRecord, found: KnownBusiness | undefined): KnownBusiness {
      if (found && (found.isClaimed || !position)) return found;
      if (!position) throw new Error('A new business needs a position.');
      if (found && !overwrite && isFormerPosition(found.stored, position)) {
        return Object.assign(found, { isClaimed: true });
      }
      const business = Object.assign(found ?? { id: newId(), nameKey: matchKey(name) }, {
        position,
        isClaimed: true,
      });
      for (const key of keysOfName(name)) {
        if (!found) add(byName, key, business);
        add(byBand, `${bandOf(position)} ${key}`, business);
      }
      return business;
    },

    /** Whether some row has meant this stored business. */
    isMet: (id: string) => Boolean(byId.get(id)?.isClaimed || byId.get(id)?.said),

    /** Lets rows find a stored business, once it is loaded, by a new name. */
    rename(id: string, name: string) {
      const business = byId.get(id);
      if (!business) return;
      Object.assign(business, { nameKey: matchKey(name), isRenamed: true });
      list(business, keysOfName(name), positionsOf(business));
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
