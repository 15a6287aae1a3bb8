import type { Platform } from '../platform';
import type { ClientState, Thunk } from '../store';
import { api, KEEP_UNUSED_DATA_SECONDS } from './base-api';

interface Held {
  unsubscribe(): void;
}

// The base API's type knows no endpoints, since features inject them.
interface ListEndpoint {
  select(args: unknown): (state: ClientState) => { fulfilledTimeStamp?: number };
  initiate(args: unknown, options: object): Thunk<Held>;
}

const heldByStore = new WeakMap<Platform, Record<string, Held>>();

/** See `PagedList.keep`. */
export const keepList =
  (endpointName: string, args: unknown, isReturning: boolean): Thunk =>
  (dispatch, getState, platform) => {
    const list = (api.endpoints as Record<string, ListEndpoint>)[endpointName];
    const fetchedAtMs = list?.select(args)(getState()).fulfilledTimeStamp;
    if (!list || !fetchedAtMs) return;
    const isOld = Date.now() - fetchedAtMs > KEEP_UNUSED_DATA_SECONDS * 1000;
    const options = isOld && !isReturning ? { forceRefetch: true, refetchCachedPages: false } : {};
    const held = heldByStore.get(platform);
    heldByStore.set(platform, { ...held, [endpointName]: dispatch(list.initiate(args, options)) });
    held?.[endpointName]?.unsubscribe();
  };
