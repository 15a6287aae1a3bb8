import { useEffect } from 'react';
import { shallowEqual, useSelector } from 'react-redux';
import { type Coordinates, FALLBACK_COORDINATES } from '../../region/coordinates';
import type { ClientState } from '../store';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { knownPosition } from './known-position';
import { locate } from './location';

export interface BrowsingPosition extends Coordinates {
  source: 'area' | 'device' | 'fallback';
  /** The chosen area's name. Empty for a spot that was chosen on the map. */
  areaName?: string;
  isLocating: boolean;
}

function selectPosition({ location, session }: ClientState): BrowsingPosition {
  const { area, status } = location;
  const known = knownPosition(location, session.account);
  const { latitude, longitude } = known ?? FALLBACK_COORDINATES;
  return {
    latitude,
    longitude,
    source: area ? 'area' : known ? 'device' : 'fallback',
    areaName: area?.name,
    isLocating: !area && (status === 'idle' || status === 'locating'),
  };
}

/** Where the shopper is browsing. It starts from what is known, and never waits for the device. */
export function useBrowsingPosition(): BrowsingPosition {
  const dispatch = useClientDispatch();
  const position = useSelector(selectPosition, shallowEqual);
  const isSignedIn = useClientSelector((state) => state.session.status === 'signedIn');
  const { isLocating } = position;

  useEffect(() => {
    if (!isSignedIn || !isLocating) return;
    dispatch((_, getState) => {
      // The outcome lands in the store, where a failure shows as the fallback.
      if (getState().location.status === 'idle') dispatch(locate()).catch(() => undefined);
    });
  }, [isSignedIn, isLocating, dispatch]);

  return position;
}
