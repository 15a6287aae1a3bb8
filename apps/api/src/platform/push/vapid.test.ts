import { getConfig } from '@synchronia/domain';
import { freePort, scratchFolder } from '@synchronia/testing';
import { addCrowd } from '../../testing/crowd';
import { doctorLine } from '../../testing/doctor-line';
import { runCommand } from '../../testing/in-process-command';
import { sendPushes, startPushService, tell } from '../../testing/push-service';
import { testEnvironment } from '../../testing/test-environment';
import { startTestServer } from '../../testing/test-server';
import { loadPushKeys, vapidSubject } from './vapid';

const keyOf = async (server) => (await server.call(getConfig)).body.pushKey;

let closers = [];
afterEach(async () => {
  for (const { stop } of closers) await stop();
  closers = [];
});
const closing = (started) => (closers.push(started), started);

test.each([
  [{ publicUrl: 'https://deals.example' }, 'https://deals.example'],
  [{ publicUrl: 'http://deals.example', operatorEmail: 'a@b.example' }, 'mailto:a@b.example'],
  [{ publicUrl: 'https://localhost' }, 'mailto:operator@example.com'],
])('the subject under %j is %s', (settings, subject) =>
  expect(vapidSubject(settings)).toBe(subject),
);

test('callers that race make one pair, and a backup carries it to a server with another secret', async () => {
  const [old, fresh] = [closing(await startTestServer()), closing(await startTestServer())];
  const pairs = await Promise.all([1, 2, 3].map(() => loadPushKeys(old.services.store)));
  expect(new Set(pairs.map(({ privateKey }) => privateKey)).size).toBe(1);
  expect(await keyOf(fresh)).not.toBe(await keyOf(old));

  const service = closing(await startPushService(old, fresh));
  const [shopper] = await addCrowd(old, 1);
  const phone = await service.subscribe(shopper);
  const folder = scratchFolder();
  await runCommand(old, folder, 'backup', 'all.zip');
  expect(await runCommand(fresh, folder, 'restore', 'all.zip')).toMatchObject({ exitCode: 0 });
  await tell(fresh, [shopper]);
  await sendPushes(fresh);
  expect(phone.got).toMatchObject([{ vapid: { key: pairs[0].publicKey } }]);
  expect(await keyOf(fresh)).toBe(pairs[0].publicKey);
});

// Only PostgreSQL can be shared by servers.
if (process.env.TEST_POSTGRES_URL) {
  test('two servers that start at once share a key, send each push once, and tell the doctor of a refusal', async () => {
    const env = await testEnvironment({}, { isMigrated: false });
    const start = async () =>
      closing(await startTestServer({ ...env, PORT: String(await freePort()) }));
    const servers = await Promise.all([start(), start()]);
    const [key, otherKey] = await Promise.all(servers.map(keyOf));
    expect(otherKey).toBe(key);

    const service = closing(await startPushService(...servers));
    const shoppers = await addCrowd(servers[0], 31);
    const [refusing, ...phones] = await Promise.all(shoppers.map((one) => service.subscribe(one)));
    refusing.answers.push([403]);
    await tell(servers[0], [...shoppers, ...shoppers]);
    await Promise.all(servers.map((server) => sendPushes(server)));
    expect(phones.map(({ got }) => got.map(({ vapid }) => vapid.key))).toEqual(
      Array(30).fill([key]),
    );
    expect(await doctorLine('Push', env)).toMatch(/^warn .*refused.*127\.0\.0\.1/);
  });
}
