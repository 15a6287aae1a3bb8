import AsyncStorage from '@react-native-async-storage/async-storage';
import Geolocation from '@react-native-community/geolocation';
import { setupListeners } from '@reduxjs/toolkit/query';
import {
  createBuiltInIdentity,
  createClientStore,
  keepRealtime,
  type KeyValueStorage,
  restoreSession,
  watchConnection,
} from '@synchronia/domain/client';
import { AppState } from 'react-native';
import {
  getGenericPassword,
  resetGenericPassword,
  setGenericPassword,
} from 'react-native-keychain';

const baseUrl = 'https://deals.example';

// The session's token is a secret, and AsyncStorage is not encrypted.
const keychain: KeyValueStorage = {
  async getItem(service) {
    const entry = await getGenericPassword({ service });
    return entry ? entry.password : null;
  },
  setItem: async (service, value) => void (await setGenericPassword('token', value, { service })),
  removeItem: async (service) => void (await resetGenericPassword({ service })),
};

export const store = createClientStore({
  baseUrl,
  identity: createBuiltInIdentity({ baseUrl, tokenStorage: keychain }),
  storage: AsyncStorage,
  getLocation: () =>
    new Promise((resolve, reject) =>
      Geolocation.getCurrentPosition(
        ({ coords }) => resolve(coords),
        ({ code }) => reject(Object.assign(new Error('Location is switched off.'), { code })),
      ),
    ),
});

// In the background, groups stop polling and notifications stay unread.
setupListeners(store.dispatch, (dispatch, { onFocus, onFocusLost }) => {
  const listener = AppState.addEventListener('change', (state) =>
    dispatch(state === 'active' ? onFocus() : onFocusLost()),
  );
  return () => listener.remove();
});

keepRealtime(store);
watchConnection(store);
void store.dispatch(restoreSession());
