import { randomUUID } from 'node:crypto';
import { listFavorites, loginFor, setDealLiked } from '@synchronia/domain';
import { addShopper, PASSWORD } from '../../apps/api/src/testing/shoppers';
import { addBusiness, addDeal, changeDeals } from '../../apps/api/src/testing/stock';
import { follow, press, see, until, workerIsReady } from '../offline/testing/page-steps';
import { useScene } from './testing/scene';
import { holdScripts, takenOver, useTabs } from './testing/tabs';

const { server, scene } = useScene();
const tab = useTabs(server);

const heart = (page, headline = 'Boat ride') =>
  page.getByLabel(`Like ${headline}`, { exact: true });
const heading = (page, name) =>
  page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
const favoritesOf = async (shopper) =>
  (await shopper.call(listFavorites, { params: { userId: shopper._id } })).body.results.map(
    ({ adTitle }) => adTitle,
  );

async function logIn(page, { email }) {
  await page.fill('input[name=email]', email);
  await page.fill('input[name=password]', PASSWORD);
  await press(page, 'Login');
}

test('with no JavaScript, a reader goes from the landing page through deals, a search and reviews', async () => {
  const page = await tab({ javaScriptEnabled: false });
  await page.goto('/');
  await follow(page, 'Browse deals');
  await follow(page, 'Next page');
  await see(page, 'Chai 24');
  await follow(page, 'Fitness');
  await heading(page, 'Fitness deals in Nairobi');
  await follow(page, 'All');
  await page.getByRole('combobox', { name: 'Search anything here' }).fill('hippos');
  await page.keyboard.press('Enter');
  await page.waitForURL('/deals/nairobi?keyword=hippos');
  await follow(page, 'Boat ride');
  await follow(page, 'Duka la Majaribio');
  await page.getByRole('tab', { name: 'Reviews' }).click();
  await see(page, 'Calm water');
});

test('with it, a visitor filters, scrolls on and opens a deal without another page from the server', async () => {
  const page = await tab({ viewport: { width: 1440, height: 900 } });
  await page.goto('/deals/nairobi');
  await takenOver(page);
  await page.route(
    (url) => !/^\/(api|assets|favicon)/.test(url.pathname),
    (route) => route.abort(),
  );
  await page.keyboard.press('End');
  await see(page, 'Chai 24');
  await page.getByLabel('Category', { exact: true }).selectOption('Fitness');
  await page.waitForURL('/deals/nairobi/fitness');
  await page.getByLabel('Sort by').selectOption('lowest');
  await page.waitForURL('/deals/nairobi/fitness?sort=lowest');
  await heart(page).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Chai 2', exact: true }).click();
  await heading(page, 'Chai 2');
  expect(page.url()).toContain('/d/');
});

describe('before the scripts have come', () => {
  test('a heart shows and is saved, and a press on a filter waits for them', async () => {
    const shopper = await addShopper(server);
    const page = await tab({}, shopper);
    const release = await holdScripts(page);
    await page.goto('/home', { waitUntil: 'commit' });
    for (const headline of ['Chai 1', 'Boat ride', 'Chai 1']) await heart(page, headline).click();
    await press(page, 'Ending soon');
    await press(page, 'Nearest first');
    expect(await heart(page).getAttribute('aria-pressed')).toBe('true');
    await until(async () => String(await favoritesOf(shopper)) === 'Boat ride');

    release();
    await page.waitForURL('/home?nearestFirst=true', { waitUntil: 'commit' });
    await press(page, 'Nearest first');
    await page.getByRole('button', { name: 'Like Boat ride', pressed: true }).click();
    await until(async () => (await favoritesOf(shopper)).length === 0);
  });

  test('a like that fails goes back, and the shopper is told', async () => {
    const page = await tab({}, await addShopper(server));
    const release = await holdScripts(page);
    await page.route(setDealLiked.path, (route) => route.abort());
    await page.goto('/home', { waitUntil: 'commit' });
    await heart(page).click();
    release();
    await see(page, 'Your like was not saved');
    await page.getByRole('button', { name: 'Like Boat ride', pressed: false }).waitFor();
  });

  test('a press loads the page again if they have failed, and a choice in the panel is kept', async () => {
    const page = await tab({ viewport: { width: 1440, height: 900 } });
    await page.route('/assets/*.js', (route) => route.abort());
    await page.goto('/deals/nairobi');
    await page.waitForFunction(() => window.early.hasFailed);
    await page.unrouteAll();
    const release = await holdScripts(page);
    await Promise.all([page.waitForEvent('domcontentloaded'), press(page, 'Open now')]);
    await page.getByLabel('Sort by').selectOption('lowest');
    release();
    await page.waitForURL('/deals/nairobi?sort=lowest', { waitUntil: 'commit' });
  });

  test('the end of the landing page stays under the finger when they come', async () => {
    const page = await tab();
    const release = await holdScripts(page);
    await page.goto('/', { waitUntil: 'domcontentloaded' });
    // Not every browser makes up for it when what is above changes its height.
    await page.addStyleTag({ content: '* { overflow-anchor: none }' });
    const footer = page.locator('footer');
    await footer.evaluate((element) => element.scrollIntoView());
    const settledTop = () =>
      footer.evaluate(async (element) => {
        for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
        return element.getBoundingClientRect().top;
      });
    const before = await settledTop();
    release();
    await takenOver(page);
    expect(await settledTop()).toBeCloseTo(before, -1);
  });

  test('what is typed and how far the page is scrolled both stay', async () => {
    const page = await tab();
    const release = await holdScripts(page);
    await page.goto('/deals/nairobi', { waitUntil: 'domcontentloaded' });
    await page.evaluate(() => scrollTo(0, 900));
    release();
    await takenOver(page);
    expect(await page.evaluate(() => scrollY)).toBe(900);

    const other = await tab();
    const releaseOther = await holdScripts(other);
    await other.goto('/deals/nairobi', { waitUntil: 'domcontentloaded' });
    await other.getByRole('combobox', { name: 'Search anything here' }).fill('hippos');
    releaseOther();
    await other.waitForURL('/deals/nairobi?keyword=hippos', { waitUntil: 'commit' });
  });
});

test("the cookie holds the device's position only roughly, and the cards stay while the exact ones come", async () => {
  const geolocation = { latitude: -1.28123, longitude: 36.81234 };
  const page = await tab({ geolocation }, await addShopper(server));
  const cookie = async () =>
    decodeURIComponent(
      (await page.context().cookies()).find(({ name }) => name === 'synchronia_place').value,
    );
  await page.goto('/home');
  await until(async () => (await cookie()) === '["-1.285_36.815",null,false]');

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/deals/6000/-1.281/36.812*', (route) =>
    released.then(() => route.continue()),
  );
  await Promise.all([page.waitForRequest('**/deals/6000/-1.281/36.812*'), page.reload()]);
  const card = await page.getByRole('article').first().elementHandle();
  expect(await card.textContent()).not.toMatch(/\d m/);
  release();
  await until(async () => /830 m/.test(await card.textContent()));
  expect(await card.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

test("after a sign-out that the server never heard of, neither it nor the worker gives that shopper's page", async () => {
  const page = await tab(
    { serviceWorkers: 'allow' },
    await addShopper(server, { username: 'Baraka Mwangi' }),
  );
  await page.goto('/home');
  await workerIsReady(page);
  expect(await (await page.reload()).text()).toContain('Baraka Mwangi');
  await page.context().route('/api/auth/sign-out', (route) => route.abort());
  await press(page, 'Open menu');
  await press(page, 'Log out');
  await page.waitForURL('/');

  expect(await (await page.goto('/home')).text()).not.toContain('Baraka');
  await heading(page, 'Login');
  const kept = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const answers = (await Promise.all(stores.map((store) => store.matchAll()))).flat();
    return (await Promise.all(answers.map((answer) => answer.text()))).join();
  });
  expect([kept.includes('<div id="root">'), kept.includes('Baraka')]).toEqual([true, false]);
});

test("a signed-in shopper who opens a public page gets the app's own, with their hearts", async () => {
  const page = await tab({}, scene.shopper);
  await page.goto(`/d/${scene.deal.id}`);
  await page.waitForURL(`/explore/${scene.deal.id}`);
  await see(page, 'Zawadi Otieno');
  await page.goto('/deals/nairobi');
  await page.getByRole('button', { name: 'Like Boat ride', pressed: true }).waitFor();
});

describe('an account is asked for', () => {
  async function signUp(page, why) {
    await heading(page, 'Sign Up');
    await page.getByTestId('why-an-account').getByText(why).waitFor();
    await page.fill('input[name=username]', 'Newcomer');
    await page.fill('input[name=email]', `${randomUUID()}@example.com`);
    await page.fill('input[name=password]', PASSWORD);
    await press(page, 'Sign Up');
  }

  test.each([
    [
      'a like',
      () => '/deals/nairobi/treats',
      'Like Boat ride',
      'Boat ride',
      '/deals/nairobi/treats',
      '[aria-label="Like Boat ride"][aria-pressed=true]',
    ],
    [
      'a claim',
      () => `/d/${scene.deal.id}`,
      'Get voucher',
      'Boat ride',
      '/vouchers/*',
      'text=KSH 1,500',
    ],
    [
      'a start',
      () => `/d/${scene.deal.id}`,
      'Start a group',
      'Boat ride',
      '/explore/*',
      'role=dialog',
    ],
    [
      'a seat',
      () => `/invite/${scene.group._id}`,
      'Sign up to join',
      'Boat ride',
      '/groups/*',
      'main >> text=Zawadi Otieno',
    ],
    [
      'a follow',
      () => `/b/${scene.business.id}`,
      'Follow',
      'Duka la Majaribio',
      '/business/*',
      'role=button[name="Following"]',
    ],
  ])('at %s, which is then finished', async (_, pathOf, link, why, endsAt, outcome) => {
    const page = await tab();
    await page.goto(pathOf());
    await follow(page, link);
    await signUp(page, why);
    await page.waitForURL(endsAt);
    await page.locator(outcome).first().waitFor();
  });

  test('and a price that rose meanwhile is refused in words', async () => {
    const deal = await addDeal(server.db, await addBusiness(server.db), { headline: 'Goat ribs' });
    const page = await tab();
    await page.goto(`/d/${deal.id}`);
    await follow(page, 'Get voucher');
    await changeDeals(server.services.store, [deal], { price: 800, pricePerParticipant: 800 });
    await signUp(page, 'Goat ribs');
    await page.waitForURL(`/explore/${deal.id}`);
    await page.getByTestId('toast').getByText('KSH 800').waitFor();
    expect(
      await server.db.selectFrom('vouchers').selectAll().where('dealId', '=', deal.id).execute(),
    ).toEqual([]);
  });

  test('on Login where someone has signed in before, and only there with a welcome back', async () => {
    const [shopper, page] = [await addShopper(server), await tab()];
    await page.goto('/login');
    await heading(page, 'Login');
    expect(await page.getByText('Welcome back').count()).toBe(0);
    await logIn(page, shopper);
    await page.waitForURL('/home');
    await heart(page).waitFor();
    await page.context().clearCookies();

    await page.goto('/deals/nairobi');
    await heart(page).click();
    await see(page, 'Welcome back');
    await logIn(page, shopper);
    await until(async () => String(await favoritesOf(shopper)) === 'Boat ride');
  });

  test('but a link cannot act in the name of someone who is signed in already', async () => {
    const shopper = await addShopper(server);
    const page = await tab({}, shopper);
    await page.goto(loginFor({ action: 'like', id: scene.deal.id }));
    await page.getByRole('button', { name: 'Like Boat ride', pressed: false }).waitFor();
    expect([page.url().includes('/explore/'), await favoritesOf(shopper)]).toEqual([true, []]);
  });
});

test.each([50, 150, 300])(
  "a language that comes %i ms after the landing's deals meets no mismatch on a slow phone",
  async (delayMs) => {
    const page = await tab();
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    const held = {};
    await page.route(/deals-island|catalogue/, (route) => {
      held[route.request().url().includes('catalogue') ? 'words' : 'deals'] = route;
    });
    await page.goto('/');
    await press(page, 'Kiswahili');
    await until(() => held.deals && held.words);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 8 });
    await held.deals.continue();
    await page.waitForTimeout(delayMs);
    await held.words.continue();
    await see(page, 'Ofa zilizopo sasa');
    await takenOver(page);
    expect(errors).toEqual([]);
  },
);
