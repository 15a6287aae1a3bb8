import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Area } from '../../region/area';
import type { Coordinates } from '../../region/coordinates';
import { sessionEnded } from '../auth/session.slice';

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
