import { useEffect } from 'react';
import type { Account } from '../../profile/account';
import { type Coordinates, FALLBACK_COORDINATES } from '../../region/coordinates';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { locate } from './location';
import type { LocationState } from './location.slice';

export interface BrowsingPosition extends Coordinates {
  source: 'area' | 'device' | 'fallback';
  /** The chosen area's name. Empty for a spot that was chosen on the map. */
  areaName?: string;
  isLocating: boolean;
}

function lastKnown(location: LocationState, account: Account | null): Coordinates | null {
  if (location.status === 'denied') return null;
  const { latitude = null, longitude = null } = location.position ?? account ?? {};
  return latitude === null || longitude === null ? null : { latitude, longitude };
}

/** Where the shopper is browsing. It starts from what is known, and never waits for the device. */
export function useBrowsingPosition(): BrowsingPosition {
  const dispatch = useClientDispatch();
  const location = useClientSelector((state) => state.location);
  const session = useClientSelector((state) => state.session);
  const { area, status } = location;
  const isSignedIn = session.status === 'signedIn';

  useEffect(() => {
    // The outcome lands in the store, where a failure shows as the fallback.
    if (isSignedIn && !area && status === 'idle') dispatch(locate()).catch(() => undefined);
  }, [isSignedIn, area, status, dispatch]);

  const known = area ?? lastKnown(location, session.account);
  const { latitude, longitude } = known ?? FALLBACK_COORDINATES;
  return {
    latitude,
    longitude,
    source: area ? 'area' : known ? 'device' : 'fallback',
    areaName: area?.name,
    isLocating: !area && (status === 'idle' || status === 'locating'),
  };
}
