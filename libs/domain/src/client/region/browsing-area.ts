import { useEffect } from 'react';
import { shallowEqual, useSelector } from 'react-redux';
import { toFailure } from '../../contracts/failure';
import { foldText } from '../../formatting/text';
import { type Area, type Coordinates, FALLBACK_COORDINATES } from '../../region/coordinates';
import { checkRegion, listAreas } from '../../region/region.contract';
import { api } from '../api/base-api';
import { endpoint } from '../api/endpoints';
import { notifyError } from '../notices';
import type { ClientState } from '../store';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { chooseArea, followDevice, knownPosition, locate } from './location';

/** The endpoints for the served region and its areas. */
export const regionApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A mutation, which is neither cached nor retried: a shopper is waiting at a button.
    checkRegion: build.mutation(endpoint(checkRegion)),
    listAreas: build.query(endpoint(listAreas)),
  }),
});

/** The areas whose name or county holds `search`, those with deals first. */
export function useAreas(search = '') {
  const { data, error, isFetching, refetch } = regionApi.useListAreasQuery(
    {},
    { refetchOnMountOrArgChange: true },
  );
  const wanted = foldText(search);
  return {
    areas: data?.areas.filter(({ name, county }) => foldText(`${name} ${county}`).includes(wanted)),
    failure: error && !data && !isFetching ? toFailure(error) : undefined,
    retry: refetch,
  };
}

/** The chosen area and the device's position, and the ways to change between them. */
export function useAreaChoice() {
  const dispatch = useClientDispatch();
  return {
    ...useClientSelector((state) => state.location),
    choose: (area: Area) => void dispatch(chooseArea(area)),
    /** Chooses a point that has no name of its own. */
    chooseSpot: (spot: Coordinates) => void dispatch(chooseArea({ ...spot, name: '', county: '' })),
    /** Asks the device again, and resolves to whether it answered. Only then is the area cleared. */
    followDevice: () =>
      dispatch(followDevice()).then(
        () => true,
        (error) => {
          dispatch(notifyError(toFailure(error).message));
          return false;
        },
      ),
  };
}

/** Where the shopper is browsing, and how that is known. */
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
