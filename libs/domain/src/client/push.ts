import { useEffect, useState } from 'react';
import { pushMessagesFor } from '../messages/push-messages';
import type { PushSwitch } from '../push/push';
import { listPushSwitches, setPushSwitch } from '../push/push.contract';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail } from './api/queries';
import { attempt, notifyError, notifySuccess, useOutcome } from './notices';
import { type PushDevice, type PushState, startPush, stopPush } from './push-device';
import { useConfig } from './site';
import { useClientDispatch, useClientSelector, useMessages } from './store-hooks';
import { readStored, writeStored } from './stored-values';

const switchesApi = api.enhanceEndpoints({ addTagTypes: ['PushSwitches'] }).injectEndpoints({
  endpoints: (build) => ({
    listPushSwitches: build.query({
      ...endpoint(listPushSwitches),
      providesTags: ['PushSwitches'],
    }),
    setPushSwitch: build.mutation({
      ...endpoint(setPushSwitch),
      invalidatesTags: ['PushSwitches'],
    }),
  }),
});

/** The words for push, in the store's language. */
export const usePushMessages = () => pushMessagesFor(useMessages().general.language);

/** Which kinds of push the user has switched off, on all their devices. */
export function usePushSwitches() {
  const dispatch = useClientDispatch();
  const outcomeOf = useOutcome();
  const options = { ...DETAIL_OPTIONS, refetchOnMountOrArgChange: true };
  const query = switchesApi.useListPushSwitchesQuery({}, options);
  const [send] = switchesApi.useSetPushSwitchMutation();
  return {
    ...toDetail(query, ({ switchedOff }) => switchedOff),
    /** Resolves once the list shows the change, so that a switch does not flick back meanwhile. */
    async setSwitch(kind: PushSwitch, isOn: boolean) {
      await outcomeOf(send({ body: { kind, isOn } }));
      await dispatch(switchesApi.util.getRunningQueryThunk('listPushSwitches', {}));
    },
  };
}

/** Push on this device. `state` is undefined until it is known, and on a server that does not push. */
export function useDevicePush(device: PushDevice) {
  const text = usePushMessages();
  const dispatch = useClientDispatch();
  const { pushKey } = useConfig();
  const uid = useClientSelector(({ session }) => session.identity?.uid);
  // A permission is changed in the browser's settings, from which the user then comes back.
  const isInFront = useClientSelector((state) => state.api.config.focused);
  const [state, setState] = useState<PushState>();

  useEffect(() => {
    if (uid) device.stateFor(uid).then(setState, () => setState('unsupported'));
  }, [device, uid, isInFront]);

  return {
    state: pushKey && uid ? state : undefined,
    /** Call it straight from a tap, or the browser will not ask. */
    async turnOn() {
      if (!pushKey || !uid) return;
      if (await device.askPermission()) {
        const failure = await dispatch(
          attempt(startPush(device, pushKey, uid), ({ code, message }) =>
            code === 'device-failed' ? text.deviceFailed : message,
          ),
        );
        if (failure) await device.unsubscribe();
        else dispatch(notifySuccess(text.turnedOn));
      } else dispatch(notifyError(text.notAllowed));
      setState(await device.stateFor(uid));
    },
    async turnOff() {
      await dispatch(stopPush(device));
      setState('off');
    },
  };
}

/** Whether to offer push in passing: until it is on, refused, or dismissed on this device. */
export function usePushOffer(device: PushDevice) {
  const dispatch = useClientDispatch();
  const { state, turnOn } = useDevicePush(device);
  const [isDismissed, setIsDismissed] = useState(true);
  useEffect(() => {
    const stored = dispatch((_, __, { storage }) =>
      readStored(storage, 'pushOfferDismissed', Boolean),
    );
    void stored.then((dismissal) => setIsDismissed(!!dismissal));
  }, [dispatch]);

  return {
    isShown: !isDismissed && (state === 'off' || state === 'needs-home-screen'),
    /** Absent where the user has a step to take first. */
    accept: state === 'off' ? turnOn : undefined,
    dismiss() {
      setIsDismissed(true);
      void dispatch((_, __, { storage }) => writeStored(storage, 'pushOfferDismissed', {}));
    },
  };
}
