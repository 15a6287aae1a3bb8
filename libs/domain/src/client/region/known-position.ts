import type { Account } from '../../profile/account';
import { type Coordinates, roundPosition } from '../../region/coordinates';
import type { LocationState } from './location.slice';

/** The chosen area, or else where the device last was, rounded for use in an address. */
export function knownPosition(
  location: LocationState,
  account: Account | null,
): Coordinates | null {
  if (location.area) return roundPosition(location.area);
  if (location.status === 'denied') return null;
  const { latitude = null, longitude = null } = location.position ?? account ?? {};
  return latitude === null || longitude === null ? null : roundPosition({ latitude, longitude });
}
