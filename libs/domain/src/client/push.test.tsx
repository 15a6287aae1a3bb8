import { signedInPhone } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import { pushMessagesFor } from '../messages/push-messages';
import { signOut } from './auth/session';
import { useDevicePush, usePushOffer } from './push';
import { renewPush } from './push-device';

const text = pushMessagesFor('en');
// No server accepts this, so none stores it. A subscription that works is tested in Chromium.
const SUBSCRIPTION = { endpoint: 'https://push.invalid/a', keys: { p256dh: 'a', auth: 'a' } };

function newDevice(changes = {}) {
  const device = {
    owner: undefined,
    asked: 0,
    stateFor: async (uid) => (device.owner === uid ? 'on' : 'off'),
    askPermission: async () => ++device.asked > 0,
    subscribe: async (_, uid) => ((device.owner = uid), SUBSCRIPTION),
    unsubscribe: async () => void (device.owner = undefined),
    ...changes,
  };
  return device;
}

test.each([
  ['permission is not given', { askPermission: async () => false }, text.notAllowed],
  ['the browser fails', { subscribe: () => Promise.reject(new Error('Away')) }, text.deviceFailed],
  ['the server refuses', {}, expect.stringContaining('push service')],
])('when %s, push stays off and the shopper is told why', async (_, changes, why) => {
  const [phone, device] = [await signedInPhone(), newDevice(changes)];
  const { result } = phone.renderHook(() => useDevicePush(device));
  await waitFor(() => expect(result.current.state).toBe('off'));
  expect(device.asked).toBe(0);
  await result.current.turnOn();
  expect([phone.told(), device.owner]).toEqual([[why], undefined]);
});

test("a start ends another user's subscription, and one that a sign-out overtook", async () => {
  const phone = await signedInPhone();
  const inherited = newDevice({ owner: 'the last user' });
  await phone.store.dispatch(renewPush(inherited));
  expect(inherited.owner).toBeUndefined();

  const overtaken = newDevice({
    owner: phone.account.uid,
    subscribe: () => phone.store.dispatch(signOut()).then(() => SUBSCRIPTION),
  });
  await phone.store.dispatch(renewPush(overtaken));
  expect([overtaken.owner, overtaken.asked]).toEqual([undefined, 0]);
});

test('an offer that was dismissed stays away', async () => {
  const [phone, device] = [await signedInPhone(), newDevice()];
  const first = phone.renderHook(() => usePushOffer(device));
  await waitFor(() => expect(first.result.current.isShown).toBe(true));
  first.result.current.dismiss();
  const { result } = phone.renderHook(() => usePushOffer(device));
  await waitFor(() => expect(result.current.accept).toBeDefined());
  expect([first.result.current.isShown, result.current.isShown]).toEqual([false, false]);
});
