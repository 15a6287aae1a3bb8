import type { Coordinates } from '@synchronia/domain';
import type { KeyValueStorage, Transport } from '@synchronia/domain/client';

const RECENT_FIX_MS = 60_000;

/** Rejects with the Geolocation API's `code`, and may never settle. */
export const getLocation = () =>
  new Promise<Coordinates>((resolve, reject) => {
    if (!navigator.geolocation) throw new Error();
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      ({ code, message }) => reject(Object.assign(new Error(message), { code })),
      { maximumAge: RECENT_FIX_MS },
    );
  });

/** Over XMLHttpRequest, because `fetch` says nothing while its body is leaving. */
export const fetchWithProgress =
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

/** Where storage is blocked, merely naming `localStorage` throws, so that waits for each call. */
export const storage: KeyValueStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};
