import AsyncStorage from '@react-native-async-storage/async-storage';
import { type Language, messagesFor, pickLanguage } from '@synchronia/domain';
import {
  createBuiltInIdentity,
  createClientStore,
  type KeyValueStorage,
  runOnPhone,
  switchLanguage,
} from '@synchronia/domain/client';
import { getCurrentPositionAsync, requestForegroundPermissionsAsync } from 'expo-location';
import { addNetworkStateListener } from 'expo-network';
import { deleteItemAsync, getItemAsync, setItemAsync } from 'expo-secure-store';
import { AppState, Platform } from 'react-native';
import { baseUrl } from './server';

const LANGUAGE_KEY = 'language';

// The token is a secret, and AsyncStorage is not encrypted. A browser has no secure store.
const tokenStorage: KeyValueStorage =
  Platform.OS === 'web'
    ? AsyncStorage
    : { getItem: getItemAsync, setItem: setItemAsync, removeItem: deleteItemAsync };

/** The codes are the Geolocation API's: 1 is a denial, and 2 keeps the last position. */
async function getLocation() {
  const failure = (code: number) => Object.assign(new Error('Location is off.'), { code });
  if (!(await requestForegroundPermissionsAsync()).granted) throw failure(1);
  const { coords } = await getCurrentPositionAsync().catch(() => Promise.reject(failure(2)));
  return coords;
}

export const store = createClientStore({
  baseUrl,
  identity: createBuiltInIdentity({ baseUrl, tokenStorage }),
  storage: AsyncStorage,
  getLocation,
});

export function chooseLanguage(language: Language) {
  void store.dispatch(switchLanguage(messagesFor(language)));
  AsyncStorage.setItem(LANGUAGE_KEY, language).catch(console.warn);
}

/** The language comes first, since the server learns it from the first calls. */
async function start() {
  const chosen = await AsyncStorage.getItem(LANGUAGE_KEY).catch(() => null);
  const language = pickLanguage([chosen ?? Intl.DateTimeFormat().resolvedOptions().locale]);
  await store.dispatch(switchLanguage(messagesFor(language)));

  const phone = runOnPhone(store);
  AppState.addEventListener('change', (state) => phone.setInFront(state !== 'background'));
  addNetworkStateListener(({ isConnected, type = 'UNKNOWN' }) =>
    phone.setNetwork(isConnected ? type : null),
  );
}

void start();
