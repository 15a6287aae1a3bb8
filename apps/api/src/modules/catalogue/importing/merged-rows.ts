import { type Coordinates, metresBetween } from '@synchronia/domain';
import { sql } from 'kysely';
import { isAmong, type Store } from '../../../platform/database/store';
import { SAME_WITHIN_METRES } from '../rules';
import { findNamesakes, type StoredBusiness } from '../stored-rows';
import { keysOfName, twinKey } from '../twins/twin-names';
import { matchKey, quote } from '../values/typed-values';
import type { ImportOptions, RowNote, RowRecord } from './records';

// What still names a twin that was merged away leads to the business that was kept.

/** SQL: this id, or that of the business that it was merged into. */
export const keptBusinessId = (id: string) =>
  sql<string>`coalesce((select into_id from merged_businesses where id = ${id} limit 1), ${id})`;

/** How a row names a deal within its business. */
export const refKeyOf = (ref: string | null | undefined, headlineKey: string) =>
  ref ? `ref ${ref}` : `headline ${headlineKey}`;

type Identity = Pick<StoredBusiness, 'name' | 'latitude' | 'longitude' | 'beforeEdits'>;

/** The name and position that the last import gave a business, whatever was edited since. */
export function importedIdentity({ beforeEdits: was, ...now }: Identity) {
  const name = typeof was?.name === 'string' ? was.name : now.name;
  return {
    name,
    nameKey: matchKey(name),
    latitude: typeof was?.latitude === 'number' ? was.latitude : now.latitude,
    longitude: typeof was?.longitude === 'number' ? was.longitude : now.longitude,
  };
}

const findTwins = ({ db }: Store, nameKeys: string[], isDemo: boolean) =>
  db
    .selectFrom('mergedBusinesses as twin')
    .innerJoin('businesses as kept', 'kept.id', 'twin.intoId')
    .select(['twin.nameKey', 'twin.latitude', 'twin.longitude', 'twin.newRefs', 'twin.intoId'])
    .select(['twin.name as twinName', 'kept.name', 'kept.beforeEdits'])
    .select(['kept.latitude as keptLatitude', 'kept.longitude as keptLongitude'])
    .where(
      sql<boolean>`(${isAmong('twin.name_key', nameKeys)} or twin_key(twin.name) = any(${nameKeys}::text[]))`,
    )
    .where('kept.isDemo', '=', isDemo)
    .execute();

/** Rewrites the rows that name a merged twin. Their deals count, and the twin's details do not. */
export async function redirectMergedRows(
  store: Store,
  records: RowRecord[],
  warn: (note: RowNote) => void,
  { isDemo = false, overwrite }: ImportOptions,
): Promise<RowRecord[]> {
  const nameKeys = records.map(({ business }) => keysOfName(business.name));
  const twins = await findTwins(store, nameKeys.flat(), isDemo);
  if (!twins.length) return records;
  const namesakes = await findNamesakes(
    store,
    [...new Set(twins.flatMap((it) => [it.nameKey, twinKey(it.twinName)]))],
    isDemo,
  );

  return records.map((record, index) => {
    const { row, business, deal } = record;
    const [exactKey, looseKey = exactKey] = nameKeys[index] ?? [];
    const isNear = (place: Coordinates) =>
      !business.position || metresBetween(business.position, place) <= SAME_WITHIN_METRES;
    // Another spelling counts only where no merged twin had this very name.
    const isExact = twins.some((twin) => twin.nameKey === exactKey && isNear(twin));
    const isMeant = (place: Coordinates & { nameKey: string; name: string }) =>
      isNear(place) && (isExact ? place.nameKey === exactKey : twinKey(place.name) === looseKey);
    const [twin, ...others] = twins.filter(
      (it) => isNear(it) && isMeant({ ...it, name: it.twinName }),
    );
    const isListed =
      twin && namesakes.some((other) => isMeant(other) || isMeant(importedIdentity(other)));
    if (!twin || isListed || others.some(({ intoId }) => intoId !== twin.intoId)) return record;

    warn({ row, reason: `${quote(business.name)} was merged into ${quote(twin.name)}` });
    // As the kept business's own sheet has it, or the import would forget what was edited since.
    const { name, latitude, longitude } = importedIdentity({
      ...{ name: twin.name, latitude: twin.keptLatitude, longitude: twin.keptLongitude },
      beforeEdits: overwrite ? null : twin.beforeEdits,
    });
    const refKey = deal && refKeyOf(deal.ref, matchKey(deal.headline));
    const ref = twin.newRefs.find(([key]) => key === refKey)?.[1];
    return {
      row,
      business: { name, position: { latitude, longitude } },
      deal: deal && ref ? { ...deal, ref } : deal,
    };
  });
}
