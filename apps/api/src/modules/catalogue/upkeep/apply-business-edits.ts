import { type Coordinates, metresBetween } from '@synchronia/domain';
import type { Store } from '../../../platform/database/store';
import type { Cells, Column } from '../../sheets/source-row';
import { SAME_WITHIN_METRES } from '../../sheets/storing/business-result';
import { type ResolvePicture, resolvePictures } from '../../sheets/storing/resolve-pictures';
import { cellReader } from '../../sheets/understanding/cell-reader';
import { matchKey } from '../../sheets/understanding/match-key';
import { understandBusiness } from '../../sheets/understanding/understand-business';
import { businessUpkeepRepository, type KeptBusiness } from './business-upkeep.repository';

export interface EditRules {
  regions: string[];
  resolveLogo: ResolvePicture;
  /** Makes the error to throw. `column` is the one at fault where a reason names none. */
  refusal(reasons: string[], column: Column): Error;
}

/** An import's warning, less what the import would have done about it. */
export const withoutOutcome = (reason: string) => reason.replace(/, so it was left out[^"]*$/, '');

/**
 * Changes a business by a sheet's rules, but refuses where an import would only warn. An absent
 * cell keeps its value, and an empty one clears it. Call it inside `inImportTurn`.
 */
export async function applyBusinessEdits(
  store: Store,
  stored: KeptBusiness,
  edits: Cells,
  { regions, resolveLogo, refusal }: EditRules,
) {
  const { latitude, longitude } = stored;
  const kept = { business: stored.name, latitude: String(latitude), longitude: String(longitude) };
  const cells = cellReader({ ...kept, ...edits });
  const business = understandBusiness(cells, regions);
  const reasons = [...cells.faults, ...cells.warnings];
  if (!business || reasons.length) throw refusal(reasons, 'latitude');

  const { name, position } = business;
  if (!position) throw refusal(['a business needs its latitude and longitude'], 'latitude');
  const twin = await findTwin(store, stored, name, position);
  if (twin) {
    const reason = `the business ${twin.id} has that name, within ${SAME_WITHIN_METRES} m`;
    throw refusal([reason], 'business');
  }
  await resolvePictures({ row: 1, business }, resolveLogo, (reason) => {
    throw refusal([reason], 'logo');
  });

  const edited = (column: Column, value: string) => (column in edits ? value : undefined);
  await businessUpkeepRepository(store).update(stored.id, {
    name,
    nameKey: matchKey(name),
    latitude: position.latitude,
    longitude: position.longitude,
    city: edited('city', business.city ?? ''),
    whatsapp: edited('whatsapp', business.whatsapp ?? ''),
    serviceHours: edited('hours', JSON.stringify(business.serviceHours ?? [])),
    logo: edited('logo', business.logo ?? ''),
  });
  return name;
}

/** No sheet could tell two such businesses apart. */
async function findTwin(store: Store, stored: KeptBusiness, name: string, at: Coordinates) {
  if (matchKey(name) === matchKey(stored.name) && metresBetween(at, stored) === 0) return undefined;
  return (await businessUpkeepRepository(store).findNamed(matchKey(name)))
    .filter(({ id, isDemo }) => id !== stored.id && isDemo === stored.isDemo)
    .find((other) => metresBetween(at, other) <= SAME_WITHIN_METRES);
}
