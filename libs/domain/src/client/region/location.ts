import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { FailureError } from '../../contracts/failure';
import type { BrowsingPlace } from '../../first-screen/first-screen';
import type { Account } from '../../profile/profile.schemas';
import {
  type Area,
  type Coordinates,
  metresBetween,
  roundPosition,
} from '../../region/coordinates';
import { sessionEnded } from '../auth/session.slice';
import type { KeyValueStorage } from '../platform';
import type { Thunk } from '../store';
import { readStored, writeStored } from '../stored-values';

export interface LocationState {
  /** Wins over the device's position until it is cleared. */
  area: Area | null;
  /** The device's last known position, perhaps from an earlier visit. */
  position: Coordinates | null;
  /** How the latest request for a position went. `unanswered` is also a device that found none. */
  status: 'idle' | 'locating' | 'found' | 'denied' | 'unanswered';
  /** The region gate failed, so the shopper is offered an area instead. */
  needsArea: boolean;
}

const initialState: LocationState = {
  area: null,
  position: null,
  status: 'idle',
  needsArea: false,
};

export const locationSlice = createSlice({
  name: 'location',
  initialState,
  reducers: {
    changed: (location, { payload }: PayloadAction<Partial<LocationState>>) => ({
      ...location,
      ...payload,
    }),
  },
  extraReducers: (builder) => builder.addCase(sessionEnded, () => initialState),
});

export const locationChanged = locationSlice.actions.changed;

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

// The codes of a `GeolocationPositionError`.
const PERMISSION_DENIED = 1;
// These two are no denial, and both are common indoors.
const POSITION_UNAVAILABLE = 2;
const TIMEOUT = 3;
const LOCATION_TIMEOUT_MS = 10_000;
// A phone's fixes wander. Following each one would reload the feed under the shopper's thumb.
const SAME_PLACE_METRES = 100;

const isWithin = (limit: number, value: unknown) =>
  typeof value === 'number' && Math.abs(value) <= limit;
const isPosition = ({ latitude, longitude }: Record<string, unknown>) =>
  isWithin(90, latitude) && isWithin(180, longitude);

export async function readStoredPlace(storage: KeyValueStorage): Promise<BrowsingPlace> {
  const [area, position] = await Promise.all([
    readStored<Area>(
      storage,
      'chosenArea',
      (area) => isPosition(area) && typeof area.name === 'string',
    ),
    readStored<Coordinates>(storage, 'lastPosition', isPosition),
  ]);
  return { area, position };
}

export const restoreLocation =
  (): Thunk<Promise<void>> =>
  async (dispatch, getState, { storage }) => {
    const { area, position } = await readStoredPlace(storage);
    const known = getState().location;
    dispatch(locationChanged({ area: known.area ?? area, position: known.position ?? position }));
  };

/** Null goes back to the device's position. */
export const chooseArea =
  (chosen: Area | null): Thunk<Promise<void>> =>
  (dispatch, _, { storage }) => {
    const area = chosen && {
      name: chosen.name,
      county: chosen.county,
      latitude: chosen.latitude,
      longitude: chosen.longitude,
    };
    dispatch(locationChanged({ area, needsArea: false }));
    return writeStored(storage, 'chosenArea', area);
  };

/**
 * Asks the device. An unanswered prompt rejects after 10 s, and a later answer is still kept. Only a
 * denial erases the last position. `onFound` hears of a position however late it comes.
 */
export const locate =
  (onFound?: () => void): Thunk<Promise<Coordinates>> =>
  (dispatch, getState, platform) => {
    const { general, region: text } = platform.messages;
    dispatch(locationChanged({ status: 'locating' }));

    function settle(status: 'found' | 'denied', position: Coordinates | null) {
      // Idle again means that the user who asked has signed out.
      if (getState().location.status === 'idle') return;
      dispatch(locationChanged({ status, position }));
      void writeStored(platform.storage, 'lastPosition', position);
      if (position) onFound?.();
    }

    return new Promise((resolve, reject) => {
      function giveUp(message: string) {
        if (getState().location.status === 'locating')
          dispatch(locationChanged({ status: 'unanswered' }));
        reject(new FailureError({ code: 'unanswered', message }));
      }
      const timer = setTimeout(() => giveUp(text.locationTimedOut), LOCATION_TIMEOUT_MS);

      platform
        .getLocation()
        .then(({ latitude, longitude }) => {
          const fix = { latitude, longitude };
          const known = getState().location.position;
          settle('found', known && metresBetween(known, fix) < SAME_PLACE_METRES ? known : fix);
          resolve(fix);
        })
        .catch((error?: { code?: unknown; message?: string }) => {
          if (error?.code === POSITION_UNAVAILABLE) return giveUp(text.locationUnavailable);
          if (error?.code === TIMEOUT) return giveUp(text.locationTimedOut);
          settle('denied', null);
          // A browser gives its reason in English, or gives none.
          const isForeign = error?.code === PERMISSION_DENIED && general.language !== 'en';
          const message = isForeign ? text.locationDenied : error?.message;
          reject(
            new FailureError({ code: 'denied', message: message || text.locationUnsupported }),
          );
        })
        .finally(() => clearTimeout(timer));
    });
  };

/** Goes back to the device's position. The chosen area stays until there is one. */
export const followDevice = (): Thunk<Promise<Coordinates>> => (dispatch, getState) => {
  const { area } = getState().location;
  return dispatch(
    locate(() => {
      if (getState().location.area === area) void dispatch(chooseArea(null));
    }),
  );
};
