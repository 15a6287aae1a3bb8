// What this device saves ahead besides the shell. The worker's address could say so too, but a new
// address is a new worker, and a page that loads while Chromium swaps the two can fail.

export type Extra = 'browsingScreens' | 'swahili';

/** The message that has the running worker read the wishes again. */
export const WISHED = 'wished';

/** A cache, which a worker can read when it installs with no page open. */
const PLACE = '/wished-extras';

export const wishFor = async (extras: Extra[]) =>
  (await caches.open(PLACE)).put(PLACE, new Response(JSON.stringify(extras)));

export const wishedExtras = async (): Promise<Extra[]> =>
  (await caches.match(PLACE, { cacheName: PLACE }))?.json() ?? [];
