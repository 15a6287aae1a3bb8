import { isDeepStrictEqual } from 'node:util';
import { type Coordinates, metresBetween } from '@synchronia/domain';
import type { Outcome } from '../import-report';
import { quote } from '../understanding/cell-reader';
import { matchKey } from '../understanding/match-key';
import { type BusinessDetails, type BusinessRecord, Fault } from '../understanding/records';
import { newId } from './new-id';
import { outcomeOf } from './outcome-of';

export interface BusinessValues extends BusinessDetails, Coordinates {
  id: string;
  name: string;
  nameKey: string;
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
}

export const SAME_WITHIN_METRES = 50;
// A little over 50 m of latitude. Bands keep a chain of many branches from being searched whole.
const BAND_DEGREES = 0.0005;
const DETAILS = { city: 'city', whatsapp: 'whatsapp', serviceHours: 'hours', logo: 'logo' };
const NO_DETAILS: BusinessDetails = { city: '', whatsapp: '', serviceHours: [], logo: '' };

const bandOf = ({ latitude }: Coordinates) => Math.floor(latitude / BAND_DEGREES);

/** The businesses that an import has met, stored or new, and which of them a row means. */
export function businessDirectory() {
  const byName = new Map<string, KnownBusiness[]>();
  const byBand = new Map<string, KnownBusiness[]>();
  const accepted: { business: KnownBusiness; said: BusinessRecord }[] = [];

  function add(index: typeof byName, key: string, business: KnownBusiness) {
    if (!index.get(key)?.push(business)) index.set(key, [business]);
  }

  function nearby(nameKey: string, position: Coordinates): KnownBusiness | undefined {
    // One that an earlier row claimed goes before a nearer one. A later row may have made the
    // nearer one, and a second import of the file must choose as the first did.
    const rank = (business: KnownBusiness) => {
      const metres = metresBetween(position, business.position);
      return business.isClaimed || metres === 0 ? metres : metres + SAME_WITHIN_METRES;
    };
    return [-1, 0, 1]
      .flatMap((step) => byBand.get(`${bandOf(position) + step} ${nameKey}`) ?? [])
      .filter((business) => metresBetween(position, business.position) <= SAME_WITHIN_METRES)
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  return {
    /** Call it for the names of some rows before matching them. */
    async load(names: string[], findStored: (nameKeys: string[]) => Promise<BusinessValues[]>) {
      const nameKeys = [...new Set(names.map(matchKey))].filter((key) => !byName.has(key));
      for (const nameKey of nameKeys) byName.set(nameKey, []);
      for (const stored of nameKeys.length ? await findStored(nameKeys) : []) {
        const business = { id: stored.id, stored, position: stored, isClaimed: false };
        add(byName, stored.nameKey, business);
        add(byBand, `${bandOf(stored)} ${stored.nameKey}`, business);
      }
    },

    /** Undefined when the row's business is new. */
    find({ name, position }: BusinessRecord): KnownBusiness | Fault | undefined {
      if (position) return nearby(matchKey(name), position);
      const named = byName.get(matchKey(name)) ?? [];
      if (named.length === 1) return named[0];
      const count = named.length ? `${named.length} businesses are` : 'no known business is';
      return new Fault(`latitude and longitude are missing, and ${count} named ${quote(name)}`);
    },

    /** The first row to claim a business gives it its position. */
    claim({ name, position }: BusinessRecord, found: KnownBusiness | undefined): KnownBusiness {
      if (found && (found.isClaimed || !position)) return found;
      if (!position) throw new Error('A new business needs a position.');
      const business = Object.assign(found ?? { id: newId() }, { position, isClaimed: true });
      if (!found) add(byName, matchKey(name), business);
      add(byBand, `${bandOf(position)} ${matchKey(name)}`, business);
      return business;
    },

    /** Takes a good row's details. Returns the columns in which an earlier row disagrees. */
    accept(business: KnownBusiness, record: BusinessRecord): string[] {
      if (!business.said) accepted.push({ business, said: (business.said = { ...record }) });
      const { said } = business;
      return (Object.keys(DETAILS) as (keyof BusinessDetails)[]).flatMap((name) => {
        if (record[name] === undefined) return [];
        if (said[name] === undefined) Object.assign(said, { [name]: record[name] });
        return isDeepStrictEqual(said[name], record[name]) ? [] : DETAILS[name];
      });
    },

    *results(): Generator<{ values: BusinessValues; outcome: Outcome }> {
      for (const { business, said } of accepted) {
        const { id, stored, position } = business;
        const before = stored ?? NO_DETAILS;
        const values = {
          id,
          name: said.name,
          nameKey: matchKey(said.name),
          latitude: position.latitude,
          longitude: position.longitude,
          city: said.city ?? before.city,
          whatsapp: said.whatsapp ?? before.whatsapp,
          serviceHours: said.serviceHours ?? before.serviceHours,
          logo: said.logo ?? before.logo,
        };
        yield { values, outcome: outcomeOf(stored, values) };
      }
    },
  };
}
