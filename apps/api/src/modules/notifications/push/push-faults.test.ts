import { createServer } from 'node:http';
import { once } from 'node:events';
import { eventually } from '@synchronia/testing';
import { createMetrics } from '../../../app/metrics';
import { postPush } from '../../../platform/push/push-services';
import { addCrowd } from '../../../testing/crowd';
import { sendPushes, startPushService, tell } from '../../../testing/push-service';
import { runCommand } from '../../../testing/in-process-command';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let service;
beforeAll(async () => void (service = await startPushService(server)));
afterAll(() => service.stop());

/** A shopper's first push meets these answers. */
async function meeting(...answers) {
  const [shopper] = await addCrowd(server, 1);
  const phone = await service.subscribe(shopper);
  phone.answers.push(...answers);
  await tell(server, [shopper]);
  await sendPushes(server);
  const own = server.db.selectFrom('pushSubscriptions').where('userId', '=', shopper._id);
  return { shopper, phone, isKept: async () => !!(await own.select('id').executeTakeFirst()) };
}

test.each([404, 410])('%i ends the subscription', async (status) => {
  expect(await (await meeting([status])).isKept()).toBe(false);
});

test.each([400, 413, 307])('%i is neither tried again nor followed', async (status) => {
  const elsewhere = service.newDevice();
  const { phone, isKept } = await meeting([status, { location: elsewhere.subscription.endpoint }]);
  await sendPushes(server, 3_600_000);
  expect([phone.tries, elsewhere.tries, await isKept()]).toEqual([1, 0, true]);
});

test('a service that is down is tried after 30 seconds, and then after 60', async () => {
  const { phone } = await meeting([503], [500]);
  const tries = [];
  for (const afterMs of [20_000, 10_000, 50_000, 10_000]) {
    await sendPushes(server, afterMs);
    tries.push(phone.tries);
  }
  expect([tries, phone.got.length]).toEqual([[1, 2, 2, 3], 1]);
});

test.each([
  ['seconds', () => '600'],
  ['a date', () => new Date(+server.services.store.clock() + 600_000).toUTCString()],
])('429 rests the device for its Retry-After in %s, on every topic', async (_, retryAfter) => {
  const { shopper, phone } = await meeting([429, { 'retry-after': retryAfter() }]);
  await tell(server, [shopper], 'friend-accepted');
  await sendPushes(server, 580_000);
  expect(phone.tries).toBe(1);
  await sendPushes(server, 20_000);
  expect(phone.got).toHaveLength(2);
});

test.each([401, 403])(
  '%i keeps the subscription, and the operator is told until it mends',
  async (status) => {
    const metrics = createMetrics(server.services);
    const { post } = server.services.push;
    server.services.push.post = metrics.countPushes({ post }).post;
    const logged = jest.spyOn(server.services.log, 'error').mockImplementation(() => undefined);
    const scraped = await metrics.listen({ port: 0, host: '127.0.0.1' });
    const refusing = async () =>
      JSON.parse((await runCommand(server, '.', 'schema-state')).stdout).refusingHosts;
    try {
      const { phone } = await meeting([status]);
      const { host, pathname } = new URL(phone.subscription.endpoint);
      const text = await (await fetch(`http://127.0.0.1:${scraped.address().port}/metrics`)).text();
      expect(text).toContain('synchronia_pushes_total{outcome="refused"} 1');
      expect(text).toContain('synchronia_queue_depth{queue="push"} 1');
      expect(logged.mock.calls).toEqual([[expect.stringContaining(`${host} refused`)]]);
      expect(JSON.stringify(logged.mock.calls)).not.toContain(pathname);
      expect(await refusing()).toEqual([host]);

      await sendPushes(server, 30_000);
      expect([phone.got.length, await refusing()]).toEqual([1, []]);
    } finally {
      server.services.push.post = post;
      logged.mockRestore();
      scraped.close().closeAllConnections();
    }
  },
);

test('a service that hangs gets 16 tries at once, and delays no other', async () => {
  const hanging = await startPushService(server);
  const [lucky, ...others] = await addCrowd(server, 21);
  const stuck = await Promise.all(others.map((shopper) => hanging.subscribe(shopper)));
  for (const { answers } of stuck) answers.push('hang');
  const tries = () => stuck.filter((device) => device.tries).length;
  try {
    await tell(server, others);
    await eventually(() => expect(tries()).toBe(16));
    const phone = await service.subscribe(lucky);
    await tell(server, [lucky]);
    await eventually(() => expect(phone.got).toHaveLength(1));
    expect(tries()).toBe(16);
  } finally {
    hanging.stop();
  }
});

test('a try that is never answered is given up', async () => {
  const silent = createServer(() => undefined).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const request = { endpoint: `http://127.0.0.1:${silent.address().port}/`, headers: {} };
  const answer = await postPush(50)(request, new AbortController().signal);
  silent.close().closeAllConnections();
  expect(answer.outcome).toBe('away');
});
