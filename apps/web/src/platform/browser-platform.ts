import type { Coordinates } from '@synchronia/domain';
import { createConfiguredIdentity, type Platform, type Transport } from '@synchronia/domain/client';

const RECENT_FIX_MS = 60_000;

const getLocation = () =>
  new Promise<Coordinates>((resolve, reject) => {
    if (!navigator.geolocation) throw new Error();
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      ({ code, message }) => reject(Object.assign(new Error(message), { code })),
      { maximumAge: RECENT_FIX_MS },
    );
  });

/** Over XMLHttpRequest, because `fetch` says nothing while its body is leaving. */
const fetchWithProgress =
  (onProgress: (fraction: number) => void): Transport =>
  (url, { method, headers, body, signal, onProgress: keepAlive }) =>
    new Promise((resolve, reject) => {
      if (signal?.aborted) throw new Error('The upload was cancelled.');
      const request = new XMLHttpRequest();
      request.open(method, url);
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded, total }) => {
        keepAlive?.();
        onProgress(total && loaded / total);
      };
      request.onload = () => resolve(new Response(request.response, { status: request.status }));
      request.onerror = request.onabort = reject;
      signal?.addEventListener('abort', () => request.abort());
      keepAlive?.();
      request.send(body);
    });

// What the first screen has not taken by then is too old for a later one.
const FRESH_FOR_MS = 5000;

let firstCallAt: number | undefined;

/** `fetch`, which takes an answer that the head start has asked for, once. */
const fetchWithHeadStart: Transport = async (url, init) => {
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
