import { FailureError } from '../contracts/failure';
import { removePushSubscription, savePushSubscription } from '../push/push.contract';
import type { DeviceSubscription } from '../push/push.schemas';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { configApi } from './site';
import type { Thunk } from './store';

/** Where one user stands with push on one device. */
export type PushState = 'on' | 'off' | 'refused' | 'unsupported' | 'needs-home-screen';

/** What push needs from the app around this library. The app also unsubscribes at a sign-out. */
export interface PushDevice {
  /** `on` only for the user who turned it on. It asks the user nothing. */
  stateFor(uid: string): Promise<PushState>;
  askPermission(): Promise<boolean>;
  /** The same subscription again, unless it was lost, or made for another user or key. */
  subscribe(pushKey: string, uid: string): Promise<DeviceSubscription>;
  /** Never rejects. Resolves to what it ended, if anything. */
  unsubscribe(): Promise<DeviceSubscription | undefined>;
}

const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    savePushSubscription: build.mutation(endpoint(savePushSubscription)),
    removePushSubscription: build.mutation(endpoint(removePushSubscription)),
  }),
});

export const startPush =
  (device: PushDevice, pushKey: string, uid: string): Thunk<Promise<void>> =>
  async (dispatch, getState) => {
    const body = await device.subscribe(pushKey, uid).catch((error: unknown) => {
      throw new FailureError({ code: 'device-failed', message: String(error) });
    });
    // The user may have signed out while the push service was asked.
    if (getState().session.identity?.uid !== uid) await device.unsubscribe();
    else await dispatch(endpoints.savePushSubscription.initiate({ body })).unwrap();
  };

/** It does not wait for the server, which also learns of it from the push service. */
export const stopPush =
  (device: PushDevice): Thunk<Promise<void>> =>
  async (dispatch) => {
    const body = await device.unsubscribe();
    if (body) void dispatch(endpoints.removePushSubscription.initiate({ body }));
  };

/**
 * Dispatch it as the app starts, once its user is known. It mends a subscription that has changed
 * or lapsed, and ends one that is not this user's.
 */
export const renewPush =
  (device: PushDevice): Thunk<Promise<void>> =>
  async (dispatch, getState) => {
    const uid = getState().session.identity?.uid;
    if (!uid || (await device.stateFor(uid)) !== 'on') return dispatch(stopPush(device));
    const config = dispatch(configApi.endpoints.getConfig.initiate({}));
    const { pushKey } = await config.unwrap().finally(config.unsubscribe);
    if (pushKey) await dispatch(startPush(device, pushKey, uid));
  };
