import type { Account } from '../profile/profile.schemas';
import { type Coordinates, roundPosition, snapPosition } from '../region/coordinates';
import type { BrowsingPlace } from './first-screen';

/** Tells the server what it needs to draw a shopper's feed. Without it, the device draws the feed. */
export const PLACE_COOKIE = 'synchronia_place';

type Wishes = BrowsingPlace & { savesData: boolean };

const pairOf = ({ latitude, longitude }: Coordinates) => `${latitude}_${longitude}`;

/**
 * A named area is public, and goes in as it is. Any other position is snapped to the privacy grid,
 * or left out if it is the account's, which the server knows already.
 */
export function formatPlaceCookie(
  { area, position, savesData }: Wishes,
  { latitude, longitude }: Account,
) {
  const home = latitude === null || longitude === null ? null : { latitude, longitude };
  const isHome =
    home && position && pairOf(roundPosition(home)) === pairOf(roundPosition(position));
  const point = area ?? (isHome ? null : position);
  const at = point && pairOf(area?.name ? point : snapPosition(point));
  return JSON.stringify([at, area?.name ?? null, savesData]);
}

/** Undefined for anything that `formatPlaceCookie` would not write. */
export function readPlaceCookie(text = ''): Wishes | undefined {
  const [, latitude, longitude, name, savesData] =
    /^\[(?:null|"(-?[\d.]+)_(-?[\d.]+)"),(?:null|"([^"\\]{0,60})"),(true|false)]$/.exec(text) ?? [];
  const point = latitude ? { latitude: Number(latitude), longitude: Number(longitude) } : null;
  const isOnEarth = !point || (Math.abs(point.latitude) <= 90 && Math.abs(point.longitude) <= 180);
  if (!savesData || !isOnEarth) return undefined;
  const area = point && name !== undefined ? { ...point, name, county: '' } : null;
  return { area, position: area ? null : point, savesData: savesData === 'true' };
}
