import { claimVoucher, getSession } from '@synchronia/domain';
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
import { startRelay } from './testing/start-relay';

const FAULTS = ['hanging', 'answering 502', 'down'];
const HOME = { latitude: -1.2871234, longitude: 36.8185678 };
const UNREACHABLE = /could not reach Synchronia|could not answer \(error 502\)/;

let browser, relay, server, deal;

beforeAll(async () => {
  relay = await startRelay(() => Number(new URL(server.url).port));
  [browser, server] = await Promise.all([
    launchChromium(),
    startTestServer({ PUBLIC_URL: relay.url }, { webBuildDir: process.env.TEST_WEB_BUILD }),
  ]);
  deal = await addDeal(server.db, await addBusiness(server.db), { headline: 'Boat ride' });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  relay.set('working');
});
afterAll(() => Promise.all([browser?.close(), relay?.stop(), server?.stop()]));

async function openTab(options = {}) {
  const context = await browser.newContext({
    baseURL: relay.url,
    permissions: ['geolocation'],
    geolocation: HOME,
    ...options,
  });
  return context.newPage();
}

async function signedInTab(username, { savesData = false, ...options } = {}) {
  const shopper = await signUpShopper(server, { username });
  const page = await openTab(options);
  if (savesData) await page.addInitScript(() => localStorage.setItem('dataSaver', 'on'));
  await signIn(page, shopper);
  await workerIsReady(page);
  return { shopper, page };
}

const qrCode = (page) => page.getByRole('img', { name: 'The voucher code, as a QR code' });

/** Lets the page's time run ahead until it shows `text`. It needs `page.clock.install()`. */
const seeInTime = (page, text) =>
  until(async () => {
    await page.clock.fastForward(16_000);
    return page.getByText(text).first().isVisible();
  });

describe('a saved voucher', () => {
  test('opens before any time-out, with the data saver on, in Swahili too', async () => {
    const { shopper, page } = await signedInTab('Atieno', { savesData: true });
    const { voucher } = (await shopper.call(claimVoucher, { params: { dealId: deal.id } })).body;
    await until(async () => (await stored(page)).includes(voucher._id));

    for (const fault of FAULTS) {
      relay.set(fault);
      await page.goto(`/vouchers/${voucher._id}`, { waitUntil: 'commit' });
      await qrCode(page).waitFor();
      await page.goto('/', { waitUntil: 'commit' });
      await follow(page, 'My deals');
      await page.locator(`a[href$="${voucher._id}"]`).click();
      await qrCode(page).waitFor();
      // The first time-out would have brought this notice.
      if (fault === 'hanging') expect(await page.getByText('You are offline.').count()).toBe(0);
      else await see(page, 'You are offline.');
    }

    relay.set('working');
    await page.context().addCookies([{ name: 'language', value: 'sw', url: relay.url }]);
    await page.goto('/home');
    await until(() => isSaved(page, 'catalogue'));
    relay.set('hanging');
    await page.goto(`/vouchers/${voucher._id}`, { waitUntil: 'commit' });
    await page.getByRole('img', { name: /QR/ }).waitFor();
    expect(await page.getAttribute('html', 'lang')).toBe('sw');
  });

  test('is there when the answer to its claim was the last thing to arrive', async () => {
    const { page } = await signedInTab('Baraka', { savesData: true });
    await follow(page, 'Boat ride');
    await page.route('**/vouchers', async (route) => {
      if (route.request().method() !== 'POST') return;
      const response = await route.fetch();
      relay.set('hanging');
      await route.fulfill({ response });
    });
    await page.getByRole('button', { name: /^Get voucher/ }).click();
    await qrCode(page).waitFor();
    await page.goto('/my-deals', { waitUntil: 'commit' });
    await page.locator('a[href^="/vouchers/"]').click();
    await qrCode(page).waitFor();
  });

  test('is never said not to exist by a device that cannot ask', async () => {
    const { page } = await signedInTab('Chebet');
    relay.set('answering 502');
    await page.goto('/my-deals?tab=vouchers');
    await see(page, UNREACHABLE);
  });
});

describe.each(FAULTS)('with the line %s', (fault) => {
  test('Log out works at once, and the session ends when the line is back', async () => {
    const { page } = await signedInTab('Dalia');
    const otherTab = await page.context().newPage();
    await otherTab.goto('/favorites');
    await see(otherTab, 'Dalia');
    const cookies = await page.context().cookies();
    const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
    const sessionUser = async () =>
      (await (await fetch(server.url + getSession.path, { headers: { cookie } })).json()).user;

    relay.set(fault);
    await press(page, 'Log out');
    for (const tab of [page, otherTab]) await until(() => new URL(tab.url()).pathname === '/');
    await otherTab.close();
    expect(await stored(page)).not.toContain('Dalia');
    await page.goto('/home', { waitUntil: 'commit' });
    await until(() => page.url().endsWith('/login'));
    expect(await sessionUser()).not.toBeNull();

    await page.goto('about:blank');
    relay.set('working');
    await page.goto('/');
    await until(async () => (await sessionUser()) === null);
  });

  test('every screen that waits ends in a cause or in what was saved', async () => {
    const { shopper, page } = await signedInTab('Eshe');
    await until(async () => (await stored(page)).includes('Boat ride'));
    const visitor = await openTab();
    await visitor.clock.install();
    await visitor.goto('/login', { waitUntil: 'networkidle' });
    await page.clock.install();
    relay.set(fault);

    await visitor.fill('input[name=email]', shopper.email);
    await visitor.fill('input[name=password]', PASSWORD);
    await press(visitor, 'Login');
    await seeInTime(visitor, UNREACHABLE);

    await page.goto('/home', { waitUntil: 'commit' });
    await seeInTime(page, 'Boat ride');
    await see(page, 'You are offline.');
    // Its code was never downloaded.
    await follow(page, 'Community');
    await seeInTime(page, /needs a connection|could not reach Synchronia/);
  });
});

test('after Log out, Back shows nothing of that person, to a visitor or to the next one', async () => {
  const { page } = await signedInTab('Furaha');
  await follow(page, 'Explore');
  await page.getByPlaceholder('Search anything here').fill('private matter');
  await page.keyboard.press('Enter');
  await page.goto('/profile/Furaha');
  await follow(page, 'Home');
  await follow(page, 'Favorites');
  await press(page, 'Log out');
  await see(page, 'WITH SYCHRONIA YOU CAN');

  async function expectNothingAt(path) {
    await until(() => page.url() === relay.url + path);
    const shown = [await page.title(), await page.innerText('body'), await stored(page)];
    expect(shown.join()).not.toMatch(/Furaha|private/);
  }
  for (let step = 0; step < 2; step++) {
    await page.goBack();
    await expectNothingAt('/login');
  }
  await page.fill('input[name=email]', (await signUpShopper(server)).email);
  await page.fill('input[name=password]', PASSWORD);
  await press(page, 'Login');
  await page.waitForURL('/home');
  // The search was made before the page was last loaded.
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => history.back())]);
  await expectNothingAt('/home');
});

test('a page that the browser kept for Back is not shown once its user has left', async () => {
  const { page } = await signedInTab('Gathoni');
  await page.context().clearCookies();
  // This Chromium keeps no pages, so the event is what a phone's would send.
  const isHidden = await page.evaluate(() => {
    localStorage.clear();
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    return document.body.hidden;
  });
  expect(isHidden).toBe(true);
  await page.waitForURL('/login');
});

test('no address holds a position finer than about 100 m', async () => {
  const page = await openTab();
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await signIn(page, await signUpShopper(server));
  for (const path of ['/home', '/community', '/explore?nearby=true', '/my-deals?tab=groups']) {
    await Promise.all([page.waitForRequest(/-1\.287\b/), page.goto(path)]);
  }
  expect(addresses.filter((address) => /-1\.287\d|36\.81[89]\d/.test(address))).toEqual([]);
});

describe('in place of a blank page', () => {
  test.each(['/login', '/home'])('%s says that it needs JavaScript', async (path) => {
    const page = await openTab({ javaScriptEnabled: false });
    await page.goto(path);
    expect(await page.innerText('body')).toMatch(/^Synchronia needs JavaScript/);
  });

  test('a browser that is too old is told so, and no other', async () => {
    const page = await openTab();
    await page.goto('/login');
    expect(await page.getByText('too old').isVisible()).toBe(false);
    await page.route('**/login', async (route) => {
      const response = await route.fetch();
      const body = (await response.text()).replace('(aspect-ratio:1)', '(unheard-of:1)');
      await route.fulfill({ response, body });
    });
    await page.reload();
    await see(page, 'This browser is too old');
  });

  test('an app that does not start says so', async () => {
    const page = await openTab();
    await page.route('**/assets/*.js', (route) => route.abort());
    await page.goto('/home');
    await page.evaluate(() => document.getAnimations().forEach((wait) => wait.finish()));
    await see(page, 'Synchronia has not started');
  });

  test('the feed runs without what Chrome 88 lacks', async () => {
    const page = await openTab();
    await page.addInitScript(() => {
      for (const name of ['at', 'findLast', 'toSorted', 'toReversed'])
        Reflect.deleteProperty(Array.prototype, name);
      delete Object.hasOwn;
      delete AbortSignal.timeout;
      delete window.structuredClone;
    });
    await signIn(page, await signUpShopper(server));
    await workerIsReady(page);
  });
});
