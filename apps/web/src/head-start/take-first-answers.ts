import { paths, readFilters } from '@synchronia/domain';
import { type ClientStore, configApi, prefetchFeed } from '@synchronia/domain/client';

// Long enough to read answers that have arrived, and too short to hide a slow server.
const MAX_WAIT_MS = 100;

const sessionKnown = (store: ClientStore) =>
  new Promise<void>((resolve) => {
    const stop = store.subscribe(() => {
      if (store.getState().session.status === 'loading') return;
      stop();
      resolve();
    });
  });

async function fill(store: ClientStore) {
  const config = store.dispatch(configApi.endpoints.getConfig.initiate({}, { subscribe: false }));
  await sessionKnown(store);
  const search = new URLSearchParams(location.search);
  const filters = readFilters((name) => search.get(name));
  if (location.pathname === paths.home) await store.dispatch(prefetchFeed(filters));
  await config;
}

/** Await it before the first render, which then draws cards and no spinner or skeleton first. */
export const takeFirstAnswers = (store: ClientStore) =>
  Promise.race([fill(store), new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]);
