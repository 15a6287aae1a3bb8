import {
  cancelVoucher,
  claimVoucher,
  FALLBACK_COORDINATES,
  setDealLiked,
} from '@synchronia/domain';
import { PASSWORD, signUpShopper } from '../../apps/api/src/testing/shoppers';
import { addBusiness, addDeal } from '../../apps/api/src/testing/stock';
import { startTestServer } from '../../apps/api/src/testing/test-server';
import { launchChromium } from '../browser/launch-chromium';
import {
  follow,
  isSaved,
  press,
  see,
  signIn,
  stored,
  until,
  workerIsReady,
} from './testing/page-steps';

// The device's own mark, which names nobody.
const NOBODY_STORED = JSON.stringify([{ hasSignedIn: '{}' }, {}]);

const { TEST_WEB_BUILD, TEST_NEXT_WEB_BUILD } = process.env;
const PHONE = { width: 360, height: 780 };
let browser, server, servedBuild, business, deal;

// The server really stops, since a browser's pretended loss of network can miss the worker.
async function cutNetwork() {
  if (servedBuild) await server.stop();
  servedBuild = undefined;
}

async function serve(webBuildDir) {
  await cutNetwork();
  server = await startTestServer(server?.env, { webBuildDir });
  servedBuild = webBuildDir;
}

beforeAll(async () => {
  [browser] = await Promise.all([launchChromium(), serve(TEST_WEB_BUILD)]);
  business = await addBusiness(server.db);
  deal = await addDeal(server.db, business, {
    headline: 'Boat ride',
    description: 'An hour among the hippos',
    images: JSON.stringify(['bundled/covers/treats-1.webp']),
  });
});
beforeEach(() => (servedBuild === TEST_WEB_BUILD ? undefined : serve(TEST_WEB_BUILD)));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
afterAll(() => Promise.all([browser?.close(), cutNetwork()]));

async function openTab(options = {}) {
  const context = await browser.newContext({
    baseURL: server.url,
    permissions: ['geolocation'],
    geolocation: FALLBACK_COORDINATES,
    ...options,
  });
  return context.newPage();
}

/** The result gives the number of documents that the tab has asked for since. */
function countLoads(page) {
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  return () => loads;
}

async function shopperWithFavorite(username) {
  const shopper = await signUpShopper(server, { username });
  await shopper.call(setDealLiked, {
    body: { dealId: deal.id, userId: shopper._id, isLike: true },
  });
  return shopper;
}

test('with no network it shows a favourite and a voucher, catches up, and then forgets', async () => {
  const shopper = await shopperWithFavorite('Atieno');
  const page = await openTab();
  await signIn(page, shopper);
  await workerIsReady(page);
  const { voucher } = (await shopper.call(claimVoucher, { params: { dealId: deal.id } })).body;
  await until(async () => (await stored(page)).includes(voucher._id));

  await cutNetwork();
  await page.context().setGeolocation({ latitude: -1.3, longitude: 36.8 });
  await page.reload();
  await see(page, 'You are offline.');
  await page
    .locator('header img')
    .first()
    .evaluate((logo) => logo.decode());
  await press(page, 'Like Boat ride');
  await see(page, 'Your like was not saved. We could not reach Synchronia.');
  await page.goto('/favorites');
  await follow(page, 'Boat ride');
  await see(page, 'An hour among the hippos');
  // Were this a script of its own, its failure would take the whole page a moment later.
  await see(page, 'Send to a friend');
  for (const path of [
    '/api/auth/get-session',
    '/socket.io/',
    '/d/1',
    '/b/1',
    '/deals/nairobi',
    '/terms',
    '/sitemap.xml',
  ]) {
    const otherTab = await page.context().newPage();
    await expect(otherTab.goto(path)).rejects.toThrow('ERR_FAILED');
    await otherTab.close();
  }
  await page.goto('/');
  await follow(page, 'My deals');
  await page.locator(`a[href$="${voucher._id}"]`).click();
  await page.getByRole('img', { name: 'The voucher code, as a QR code' }).waitFor();

  const loads = countLoads(page);
  await serve(TEST_WEB_BUILD);
  await shopper.call(cancelVoucher, { params: { id: voucher._id } });
  await addDeal(server.db, business, { headline: 'Fresh samosas' });
  await see(page, 'Cancelled');
  await page.getByText('You are offline.').waitFor({ state: 'detached' });
  await follow(page, 'Home');
  await see(page, 'Fresh samosas');
  expect(loads()).toBe(0);

  await press(page, 'Log out');
  await page.waitForURL('/');
  await until(async () => (await stored(page)) === NOBODY_STORED);
  const next = await signUpShopper(server, { username: 'Baraka' });
  await signIn(page, next);
  await until(async () => (await stored(page)).includes('Fresh samosas'));
  expect(await stored(page)).not.toMatch(new RegExp(`Atieno|${shopper.uid}|${voucher._id}`));
  await cutNetwork();
  await page.goto(`/vouchers/${voucher._id}`);
  await see(page, 'Baraka');
  await see(page, 'We could not reach Synchronia.');
  await follow(page, 'Community');
  await see(page, 'This screen needs a connection.');

  // A session that ends while the app is offline is wiped as soon as the server can say so.
  await page.context().clearCookies();
  await serve(TEST_WEB_BUILD);
  await page.waitForURL('/login');
  await until(async () => (await stored(page)) === NOBODY_STORED);
});

test('with no network Swahili still opens, and the language switches both ways in place', async () => {
  const page = await openTab({ viewport: PHONE });
  await signIn(page, await signUpShopper(server, { username: 'Zawadi' }));
  await workerIsReady(page);
  await follow(page, 'Profile');
  await press(page, 'Kiswahili');
  await see(page, 'Taarifa Binafsi');
  await until(async () => (await stored(page)).includes('offlineCopy'));

  await cutNetwork();
  await page.reload();
  await see(page, 'Huna mtandao');
  const loads = countLoads(page);
  await press(page, 'English');
  await see(page, 'You are offline');
  await press(page, 'Kiswahili');
  await see(page, 'Huna mtandao');
  expect(loads()).toBe(0);
});

test('a change of language or data saver reaches the same worker, and the next release keeps to it', async () => {
  const page = await openTab({ viewport: PHONE });
  await page.addInitScript(() => (localStorage.dataSaver ??= 'on'));
  await signIn(page, await shopperWithFavorite('Njeri'));
  await workerIsReady(page);
  expect([await isSaved(page, 'favorites-page'), await isSaved(page, 'catalogue')]).toEqual([
    false,
    false,
  ]);

  const worker = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  await follow(page, 'Profile');
  await page.getByLabel('Data saver').uncheck();
  await until(() => isSaved(page, 'favorites-page'));
  await press(page, 'Kiswahili');
  await until(() => isSaved(page, 'catalogue'));
  expect(await worker.evaluate(({ state }) => state)).toBe('activated');
  await page.goto('/home');
  await page.waitForFunction(() => JSON.parse(localStorage.offlineCopy).favorites.length);

  // As after a push, none of the app runs while the worker is renewed.
  await page.goto('/terms');
  await serve(TEST_NEXT_WEB_BUILD);
  const renewed = page.evaluate(
    () => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve)),
  );
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await renewed;
  await workerIsReady(page);
  await cutNetwork();
  await page.goto('/favorites');
  await see(page, 'Huna mtandao');
  await follow(page, 'Boat ride');
  await see(page, 'An hour among the hippos');
});

test('the data saver follows the browser until it is set by hand', async () => {
  const page = await openTab({ deviceScaleFactor: 3 });
  await page.addInitScript(() =>
    Object.defineProperty(navigator.connection, 'saveData', { value: true }),
  );
  const requested = [];
  page.context().on('request', (request) => requested.push(request.url()));
  const requestsFor = (pattern) => requested.filter((url) => pattern.test(url));
  await signIn(page, await shopperWithFavorite('Chebet'));
  await workerIsReady(page);
  expect(requestsFor(/treats-1\.small\.webp/)).not.toEqual([]);
  expect(requestsFor(/users\/tasks|favorites-page/)).toEqual([]);
  expect(await page.locator('main img[srcset]').count()).toBe(0);

  await page.goto('/profile');
  await page.getByLabel('Data saver').uncheck();
  await page.goto('/home');
  await page.locator('main img[srcset]').first().waitFor();
  await until(() => requestsFor(/users\/tasks/).length);
});

test('a tab outlives a release with one reload, and keeps its form but no password', async () => {
  const shopper = await signUpShopper(server);
  const page = await openTab({ viewport: PHONE });
  await signIn(page, shopper);
  await workerIsReady(page);
  await page.goto(`/profile/update/${shopper._id}/${shopper.uid}`, { waitUntil: 'commit' });
  // An idle page loads two more chunks. If the release took either, the reload would come early.
  await Promise.all([page.waitForEvent('websocket'), page.waitForRequest(/users\/tasks/)]);
  await page.fill('textarea[name=about]', 'Half a thought');
  const loads = countLoads(page);

  // Its next chunk is the picture beside the form, which only a wide screen draws.
  const visitor = await openTab({ viewport: PHONE });
  await visitor.goto('/login', { waitUntil: 'networkidle' });
  await visitor.fill('input[name=email]', 'half@exam');
  await visitor.fill('input[name=password]', PASSWORD);
  await visitor.addInitScript(
    () => (window.carried = JSON.stringify([localStorage, sessionStorage])),
  );

  await serve(TEST_NEXT_WEB_BUILD);
  await Promise.all([
    visitor.waitForEvent('load'),
    visitor.setViewportSize({ width: 1440, height: 900 }),
  ]);
  await until(async () => (await visitor.inputValue('input[name=email]')) === 'half@exam');
  const carried = await visitor.evaluate(() => window.carried);
  expect(carried).toContain('half@exam');
  expect(carried).not.toContain(PASSWORD);

  expect(loads()).toBe(0);
  expect(await page.inputValue('textarea[name=about]')).toBe('Half a thought');
  await follow(page, 'Community');
  await page.getByRole('heading', { name: 'Community' }).waitFor();
  expect(loads()).toBe(1);
});

test('a build that stays gone is reloaded only once', async () => {
  const page = await openTab();
  await page.route('**/assets/*', (route) => {
    const request = route.request();
    const isGone = request.method() === 'HEAD' || request.url().includes('/login-page-');
    return isGone ? route.fulfill({ status: 404 }) : route.continue();
  });
  const loads = countLoads(page);
  await page.goto('/login', { waitUntil: 'commit' });
  await see(page, 'Something went wrong');
  expect(loads()).toBe(2);
});
