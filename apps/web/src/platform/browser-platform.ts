import { type Coordinates, messages } from '@synchronia/domain';
import { createConfiguredIdentity, type Platform } from '@synchronia/domain/client';
import { fetchWithHeadStart } from '../head-start/fetch-with-head-start';
import { fetchWithProgress } from './fetch-with-progress';

const RECENT_FIX_MS = 60_000;

const getLocation = () =>
  new Promise<Coordinates>((resolve, reject) => {
    if (!navigator.geolocation) throw new Error(messages.region.locationUnsupported);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      ({ code, message }) =>
        reject(Object.assign(new Error(message || messages.region.locationUnsupported), { code })),
      { maximumAge: RECENT_FIX_MS },
    );
  });

export const browserPlatform: Platform = {
  baseUrl: '',
  identity: createConfiguredIdentity({
    baseUrl: '',
    transport: fetchWithHeadStart,
    loadFirebasePersistence: async () =>
      (await import('./firebase-persistence')).firebasePersistence,
  }),
  // Where storage is blocked, merely naming `localStorage` throws, so that waits for each call.
  storage: {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
    removeItem: (key) => localStorage.removeItem(key),
  },
  getLocation,
  transport: fetchWithHeadStart,
  fetchWithProgress,
};
