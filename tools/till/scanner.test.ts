import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCode } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import sharp from 'sharp';
import { claim, HOUR_MS } from '../../apps/api/src/testing/group-steps';
import { runCommand } from '../../apps/api/src/testing/in-process-command';
import { addShopper } from '../../apps/api/src/testing/shoppers';
import { signInStaff } from '../../apps/api/src/testing/staff';
import { addBusiness, addDeal } from '../../apps/api/src/testing/stock';
import { startTestServer } from '../../apps/api/src/testing/test-server';
import { launchChromium } from '../browser/launch-chromium';
import { TILL } from '../budgets/first-screens';
import { neededScripts } from '../budgets/weigh-scripts';
import { press, see, signIn, until, workerIsReady } from '../offline/testing/page-steps';
import { startRelay } from '../offline/testing/start-relay';

const CAMERA_FILE = join(scratchFolder(), 'camera.mjpeg');
const PHONE = { viewport: { width: 360, height: 740 } };
let browser, relay, server, business, deal, shopper, shoppersPhone, till;

beforeAll(async () => {
  relay = await startRelay(() => Number(new URL(server.url).port));
  const [webBuildDir, backOfficeBuildDir] = ['web', 'backoffice'].map((app) =>
    join(process.env.TEST_BUILDS, app),
  );
  [browser, server] = await Promise.all([
    launchChromium({
      isWhole: true,
      moreArgs: [
        '--use-fake-device-for-media-stream',
        `--use-file-for-fake-video-capture=${CAMERA_FILE}`,
        '--deny-permission-prompts',
      ],
    }),
    startTestServer({ PUBLIC_URL: relay.url }, { webBuildDir, backOfficeBuildDir }),
  ]);
  business = await addBusiness(server.db);
  const terms = { headline: 'Boat ride', price: 1500, conditions: 'Life jackets are worn' };
  [deal, shopper] = [await addDeal(server.db, business, terms), await addShopper(server)];
  shoppersPhone = await browser.newPage({
    ...{ ...PHONE, baseURL: relay.url, colorScheme: 'dark' },
    ...{ permissions: ['geolocation'], geolocation: { latitude: -1.287, longitude: 36.818 } },
  });
  await signIn(shoppersPhone, shopper);
});
afterEach(async () => {
  relay.set('working');
  await till?.close();
});
afterAll(() => Promise.all([browser?.close(), relay?.stop(), server?.stop()]));

/** The shopper's whole screen, as a camera would see it: tilted, dim and a little out of focus. */
async function holdUpVoucher() {
  const { voucher } = await claim(shopper, deal);
  await shoppersPhone.goto(`/vouchers/${voucher._id}`);
  await see(shoppersPhone, formatCode(voucher.code));
  const background = '#6b5b4a';
  const tilted = await sharp(await shoppersPhone.screenshot())
    .rotate(12, { background })
    .toBuffer();
  const frame = sharp(tilted).resize(1280, 720, { fit: 'contain', background });
  writeFileSync(CAMERA_FILE, await frame.blur(0.8).linear(0.7, 20).jpeg().toBuffer());
  return voucher;
}

async function openTill({ id }, permissions = ['camera']) {
  const flags = ['--role', 'staff', '--name', 'Otieno', '--json'];
  const { url } = (await runCommand(server, '.', 'staff', 'invite', id, ...flags)).json;
  till = await browser.newPage({ ...PHONE, permissions });
  const hosts = new Set();
  till.on('request', (request) => hosts.add(new URL(request.url()).origin));
  await till.goto(url);
  await press(till, 'Continue');
  return hosts;
}

async function verdict(name) {
  const dialog = till.getByRole('dialog', { name });
  await dialog.waitFor();
  return dialog.textContent();
}

test("the camera reads a real voucher, and the shopper's screen follows the tap and its undo", async () => {
  await holdUpVoucher();
  const hosts = await openTill(business);
  expect(await verdict('Valid')).toMatch(/KSH 1,500.*Boat ride.*Life jackets are worn/);
  expect([...hosts]).toEqual([relay.url]);

  await press(till, 'Redeem');
  await verdict('Redeemed');
  await see(shoppersPhone, 'Redeemed on');

  await till.getByRole('button', { name: /^Undo/ }).click();
  await verdict('Valid');
  await see(shoppersPhone, 'Valid until');

  // A double tap redeems once, and its second half does not dismiss the answer.
  await till.getByRole('button', { name: 'Redeem', exact: true }).dblclick({ delay: 120 });
  await verdict('Redeemed');

  // The voucher is still in front of the camera, and is not read again.
  await press(till, 'Next customer');
  const playedFor = () => till.locator('video').evaluate((video) => video.currentTime);
  const since = await playedFor();
  await until(async () => (await playedFor()) > since + 3);
  expect(await till.getByRole('dialog').count()).toBe(0);

  await till.reload();
  expect(await verdict('Already used')).toMatch(/On this device · Otieno/);
});

test("another business's till does not take it", async () => {
  await holdUpVoucher();
  await openTill(await addBusiness(server.db, { name: 'Jirani' }));
  expect(await verdict('Not yours')).not.toContain('Boat ride');
});

test('on a line that hangs or is down it gives no verdict, also after a reload, and then catches up', async () => {
  await holdUpVoucher();
  await openTill(business);
  await verdict('Valid');
  await workerIsReady(till);

  relay.set('down');
  await till.reload();
  expect(await verdict('No connection')).toContain('Slide to redeem');
  relay.set('working');
  await verdict('Valid');

  relay.set('hanging');
  await press(till, 'Redeem');
  await verdict('No answer yet');
  await till.reload({ waitUntil: 'commit' });
  await verdict('No answer yet');
  relay.set('working');
  expect(await verdict('Valid')).toContain('It has not been redeemed yet');
});

test('the scripts that its budget counts are enough to redeem a typed code', async () => {
  const { code } = await holdUpVoucher();
  const { token } = await signInStaff(server, business.id, 'staff');
  const manifest = readFileSync(join(process.env.TEST_BUILDS, 'backoffice/.vite/manifest.json'));
  const counted = neededScripts(JSON.parse(manifest), TILL.entries);
  const extraHTTPHeaders = { authorization: `Bearer ${token}` };
  till = await browser.newPage({ ...PHONE, serviceWorkers: 'block', extraHTTPHeaders });
  await till.route(
    ({ pathname }) =>
      /assets.*\.js$/.test(pathname) && !counted.includes(pathname.slice('/biz/'.length)),
    () => undefined,
  );
  await till.goto(`${relay.url}/biz/`, { waitUntil: 'commit' });
  await till.getByRole('textbox').pressSequentially(code);
  await press(till, 'Redeem');
  await verdict('Redeemed');
});

test('with the camera refused it says so, and a typed code still works', async () => {
  const { code } = await holdUpVoucher();
  await openTill(business, []);
  await press(till, 'Start the camera');
  await see(till, 'The camera is blocked');
  server.advanceClock(8 * 24 * HOUR_MS);
  await till.getByRole('textbox').pressSequentially(code);
  expect(await verdict('Expired')).toContain('It ran out on');
});
