import { randomUUID } from 'node:crypto';
import { api, createClientStore, signIn, signUp } from '@synchronia/domain/client';
import { createConfiguredIdentity } from '@synchronia/domain/firebase';
import { deleteApp, getApps } from 'firebase/app';
import { inMemoryPersistence } from 'firebase/auth';
import { PASSWORD } from '../../../apps/api/src/testing/shoppers';

export const newDetails = () => ({
  username: 'Achieng 🥭',
  email: `${randomUUID()}@example.com`,
  password: PASSWORD,
});

const dispatches = [];

/** Stops the caches' timers, and frees the SDK's one app for the next device. */
export async function closeDevices() {
  for (const dispatch of dispatches.splice(0)) dispatch(api.util.resetApiState());
  await Promise.all(getApps().map(deleteApp));
}

/** The client library as an app with no browser sets it up. It replaces the device before it. */
export async function openDevice({ url: baseUrl }) {
  await closeDevices();
  const stored = new Map();
  const loadFirebasePersistence = async () => [inMemoryPersistence];
  const identity = createConfiguredIdentity({ baseUrl, loadFirebasePersistence });
  const { dispatch, getState } = createClientStore({
    baseUrl,
    identity,
    storage: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => void stored.set(key, value),
      removeItem: (key) => void stored.delete(key),
    },
    getLocation: async () => ({ latitude: -1.2864, longitude: 36.8172 }),
  });
  dispatches.push(dispatch);
  return {
    identity,
    dispatch,
    stored,
    session: () => getState().session,
    lastNotice: () => getState().notices.at(-1)?.message,
  };
}

/** A device on which a new user has signed up and in. */
export async function signedInDevice(server) {
  const [device, details] = [await openDevice(server), newDetails()];
  expect(await device.dispatch(signUp(details))).toBeUndefined();
  expect(await device.dispatch(signIn(details))).toBeUndefined();
  return { ...device, details, uid: device.session().account.uid };
}
