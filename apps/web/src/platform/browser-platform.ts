import { fetchWithProgress, getLocation, storage } from '@synchronia/browser';
import { setDealLiked } from '@synchronia/domain';
import type { Platform, Transport } from '@synchronia/domain/client';
import { createConfiguredIdentity } from '@synchronia/domain/firebase';

// What the first screen has not taken by then is too old for a later one.
const FRESH_FOR_MS = 5000;

let firstCallAt: number | undefined;

/** `fetch`, which takes an answer that the head start has asked for, once. */
const fetchWithHeadStart: Transport = async (url, init) => {
  // Two likes of one deal must not overtake each other.
  if (url === setDealLiked.path) await window.early?.sending;
  const answers = window.earlyAnswers;
  firstCallAt ??= Date.now();
  if (init.method !== 'GET' || Date.now() - firstCallAt > FRESH_FOR_MS) answers?.clear();
  const early = answers?.get(url);
  answers?.delete(url);
  return (early && (await early)) ?? fetch(url, init);
};

export const browserPlatform: Platform = {
  baseUrl: '',
  identity: createConfiguredIdentity({
    baseUrl: '',
    transport: fetchWithHeadStart,
    loadFirebasePersistence: async () =>
      (await import('./firebase-persistence')).firebasePersistence,
  }),
  storage,
  getLocation,
  transport: fetchWithHeadStart,
  fetchWithProgress,
};
