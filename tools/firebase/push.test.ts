import { setTimeout as sleep } from 'node:timers/promises';
import { endAllSessions, savePushSubscription } from '@synchronia/domain';
import { sendPushes, startPushService, tell } from '../../apps/api/src/testing/push-service';
import { useTestServer } from '../../apps/api/src/testing/test-server';
import { closeDevices, signedInDevice } from './testing/device';
import { FIREBASE_SETTINGS, firebaseConsole } from './testing/emulator';

const server = useTestServer(FIREBASE_SETTINGS);
let service;
beforeAll(async () => void (service = await startPushService(server)));
afterAll(() => Promise.all([service.stop(), closeDevices()]));

test.each([
  ['signing out everywhere', 20_000, ({ token }) => server.call(endAllSessions, {}, token)],
  [
    'a revocation that is made at Firebase',
    300_000,
    ({ uid }) => firebaseConsole.update(uid, { validSince: String(Math.floor(Date.now() / 1000)) }),
  ],
])("%s ends a device's pushes", async (_, noticedInMs, end) => {
  const device = await signedInDevice(server);
  const [{ _id, uid }, token] = [device.session().account, await device.identity.getToken()];
  const phone = service.newDevice();
  await server.call(savePushSubscription, { body: phone.subscription }, token);
  async function pushAfter(ms) {
    server.advanceClock(ms);
    await tell(server, [{ _id }]);
    await sendPushes(server);
  }

  await pushAfter(300_000);
  expect(phone.got).toHaveLength(1);
  // Firebase revokes by the second, and spares a sign-in of the same one.
  await sleep(1010);
  await end({ uid, token });
  await pushAfter(noticedInMs);
  expect(phone.got).toHaveLength(1);
  expect(await server.db.selectFrom('pushSubscriptions').select('id').execute()).toEqual([]);
});
