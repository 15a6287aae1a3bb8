import { claimVoucher, startGroup } from '@synchronia/domain';
import { addGroupDeal, HOUR_MS } from '../../apps/api/src/testing/group-steps';
import { addShopper } from '../../apps/api/src/testing/shoppers';
import { startTestServer } from '../../apps/api/src/testing/test-server';
import { launchChromium } from '../browser/launch-chromium';
import { see, signIn, stored, until, workerIsReady } from './testing/page-steps';
import { startRelay } from './testing/start-relay';

const DAY_MS = 24 * HOUR_MS;
let browser, relay, server;

beforeAll(async () => {
  relay = await startRelay(() => Number(new URL(server.url).port));
  [browser, server] = await Promise.all([
    launchChromium(),
    startTestServer({ PUBLIC_URL: relay.url }, { webBuildDir: process.env.TEST_WEB_BUILD }),
  ]);
});
afterAll(() => Promise.all([browser?.close(), relay?.stop(), server?.stop()]));

test("on a phone whose clock is a month fast, a group's time and a voucher's last day are the server's", async () => {
  const [shopper, { id: dealId }] = [
    await addShopper(server),
    await addGroupDeal(server.db, { headline: 'Boat ride' }),
  ];
  const { voucher } = (await shopper.call(claimVoucher, { params: { dealId } })).body;
  const { group } = (await shopper.call(startGroup, { params: { dealId } })).body;
  const geolocation = { latitude: -1.287, longitude: 36.818 };
  const page = await browser.newPage({
    baseURL: relay.url,
    permissions: ['geolocation'],
    geolocation,
  });
  const setPhoneAhead = (days) => page.clock.setSystemTime(Date.now() + days * DAY_MS);
  await setPhoneAhead(30);
  await signIn(page, shopper);
  await workerIsReady(page);
  await until(async () => (await stored(page)).includes(voucher._id));

  await page.goto(`/groups/${group._id}`);
  expect(await page.getByRole('timer').textContent()).toMatch(/^(23:5\d|24:00):\d\d$/);

  relay.set('down');
  const code = page.getByTestId('voucher-code');
  await setPhoneAhead(36);
  await page.goto(`/vouchers/${voucher._id}`, { waitUntil: 'commit' });
  await see(page, 'Valid until');
  expect(await code.count()).toBe(1);

  await setPhoneAhead(37.01);
  await page.goto(`/vouchers/${voucher._id}`, { waitUntil: 'commit' });
  await see(page, 'It was valid until');
  for (const part of [code, page.getByRole('img', { name: /QR/ }), page.getByRole('slider')])
    expect(await part.count()).toBe(0);
});
