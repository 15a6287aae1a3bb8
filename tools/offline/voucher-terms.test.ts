import { paths, WEEKDAYS } from '@synchronia/domain';
import { claim } from '../../apps/api/src/testing/group-steps';
import { addShopper } from '../../apps/api/src/testing/shoppers';
import { addBusiness, addDeal } from '../../apps/api/src/testing/stock';
import { startTestServer } from '../../apps/api/src/testing/test-server';
import { span } from '../../apps/api/src/testing/till-steps';
import { launchChromium } from '../browser/launch-chromium';
import { see, signIn, stored, until, workerIsReady } from './testing/page-steps';
import { startRelay } from './testing/start-relay';

let browser, relay, server;

beforeAll(async () => {
  relay = await startRelay(() => Number(new URL(server.url).port));
  [browser, server] = await Promise.all([
    launchChromium(),
    startTestServer({ PUBLIC_URL: relay.url }, { webBuildDir: process.env.TEST_WEB_BUILD }),
  ]);
});
afterAll(() => Promise.all([browser?.close(), relay?.stop(), server?.stop()]));

/** Leaves the stored copy as the release before hours and M-Pesa wrote it. */
function dropNewerFields() {
  const key = Object.keys(localStorage).find((name) => name.endsWith('offlineCopy'));
  const isNewer = (name) => ['conditions', 'valid', 'mpesa'].includes(name);
  const copy = JSON.parse(localStorage[key], (name, value) => (isNewer(name) ? undefined : value));
  localStorage[key] = JSON.stringify({ ...copy, version: 1 });
}

test("with no connection a voucher has its terms and M-Pesa details, and an earlier release's copy still opens", async () => {
  const mpesa = JSON.stringify({ kind: 'till', number: '556677', account: '' });
  const deal = await addDeal(server.db, await addBusiness(server.db, { mpesa }), {
    ...{ headline: 'Boat ride', conditions: 'Life jackets are worn' },
    valid: JSON.stringify(WEEKDAYS.map((day) => span(day, '09:00', '17:00'))),
  });
  const shopper = await addShopper(server);
  const { voucher } = await claim(shopper, deal);
  const page = await browser.newPage({
    ...{ baseURL: relay.url, permissions: ['geolocation'] },
    geolocation: { latitude: -1.287, longitude: 36.818 },
  });
  await signIn(page, shopper);
  await workerIsReady(page);
  await until(async () => (await stored(page)).includes(voucher._id));

  relay.set('down');
  await page.goto(paths.voucher(voucher._id), { waitUntil: 'commit' });
  for (const text of ['Every day 9:00–17:00', 'Life jackets are worn', '556677'])
    await see(page, text);

  await page.addInitScript(dropNewerFields);
  await page.reload({ waitUntil: 'commit' });
  await page.getByRole('slider').waitFor();
  expect(await page.getByTestId('voucher-code').count()).toBe(1);
  expect(await page.getByTestId('small-print').count()).toBe(0);
  await page.goto(paths.deal(deal.id), { waitUntil: 'commit' });
  await page.getByRole('heading', { level: 1, name: 'Boat ride' }).waitFor();
});
