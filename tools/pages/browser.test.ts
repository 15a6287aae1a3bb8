import { setDealLiked } from '@synchronia/domain';
import { addShopper } from '../../apps/api/src/testing/shoppers';
import { follow, press, see, until, workerIsReady } from '../offline/testing/page-steps';
import { favoritesOf, heading, heart } from './testing/on-screen';
import { useScene } from './testing/scene';
import { holdScripts, takenOver, useTabs } from './testing/tabs';

const { server, scene } = useScene();
const tab = useTabs(server);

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
