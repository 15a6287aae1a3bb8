import { setupListeners } from '@reduxjs/toolkit/query';
import { keepRealtime, restoreSession, type Thunk } from '@synchronia/domain/client';
import { keepPlaceCookie } from '../first-screen/keep-place-cookie';
import { supportOffline } from '../offline/support-offline';
import { loadDeviceLanguage } from '../platform/device-language';
import { shareSessionBetweenTabs } from '../platform/share-session-between-tabs';
import { store } from './connected';

let isRunning = false;

/** Finds out who is signed in, and starts all that follows a session. Only the first call counts. */
export function runSession(begin: Thunk<Promise<void>> = restoreSession()) {
  if (isRunning) return;
  isRunning = true;
  // After the language, which the server learns from these first calls.
  void loadDeviceLanguage().then(() => store.dispatch(begin));
  setupListeners(store.dispatch);
  shareSessionBetweenTabs(store);
  keepPlaceCookie(store);
  keepRealtime(store);
  supportOffline(store);
}
