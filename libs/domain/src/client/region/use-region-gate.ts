import { useCallback } from 'react';
import type { LoginPanel } from '../../auth/login-panel';
import { toFailure } from '../../contracts/failure';
import { sessionSlice } from '../auth/session.slice';
import { notifyError } from '../notices/notices.slice';
import { useClientDispatch } from '../store-hooks';
import { passRegionGate } from './region-gate';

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
