import { useCallback } from 'react';
import { FailureError, toFailure } from '../../contracts/failure';
import type { LoginPanel } from '../../paths';
import { type Coordinates, FALLBACK_COORDINATES, roundPosition } from '../../region/coordinates';
import { sessionSlice } from '../auth/session.slice';
import { notifyError } from '../notices';
import type { Thunk } from '../store';
import { useClientDispatch } from '../store-hooks';
import { regionApi } from './browsing-area';
import { locate, locationChanged, restoreLocation } from './location';

const findPosition = (): Thunk<Promise<Coordinates>> => async (dispatch, getState) => {
  await dispatch(restoreLocation());
  const { area, position, status } = getState().location;
  if (area) return { latitude: area.latitude, longitude: area.longitude };
  if (status === 'found' && position) return position;
  return dispatch(locate()).catch((error: unknown) => {
    // It is still there after any failure but a denial.
    const last = getState().location.position;
    if (!last) throw error;
    return last;
  });
};

/**
 * Resolves to where the shopper is, if the service is offered there, and otherwise throws. With
 * `fallBack`, a device that gives no position counts as being in Nairobi, and the result is null.
 */
export const passRegionGate =
  ({ fallBack }: { fallBack: boolean }): Thunk<Promise<Coordinates | null>> =>
  async (dispatch, _, { messages }) => {
    dispatch(locationChanged({ needsArea: false }));
    const position = await dispatch(findPosition()).catch((error: unknown) => {
      dispatch(locationChanged({ needsArea: true }));
      if (!fallBack) throw error;
      dispatch(notifyError(toFailure(error).message));
      return null;
    });

    const params = position ? roundPosition(position) : FALLBACK_COORDINATES;
    const { error } = await dispatch(regionApi.endpoints.checkRegion.initiate({ params }));
    if (!error) return position;
    if (toFailure(error).status !== 404) throw error;
    dispatch(locationChanged({ needsArea: true }));
    throw new FailureError({ code: 'region-not-served', message: messages.region.notServed });
  };

/** For the landing page's buttons: resolves to whether the visitor may go on to `panel`. */
export function useRegionGate() {
  const dispatch = useClientDispatch();
  return useCallback(
    async (panel: LoginPanel) => {
      try {
        await dispatch(passRegionGate({ fallBack: false }));
        dispatch(sessionSlice.actions.loginPanelChosen(panel));
        return true;
      } catch (error) {
        dispatch(notifyError(toFailure(error).message));
        return false;
      }
    },
    [dispatch],
  );
}
