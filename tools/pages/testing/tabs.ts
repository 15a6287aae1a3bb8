import { FALLBACK_COORDINATES } from '@synchronia/domain';
import { launchChromium } from '../../browser/launch-chromium';
import { cookiesOf } from './scene';

/** Gives a way to open a phone in Nairobi, on which `shopper` has used the app before. */
export function useTabs(server) {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser?.close());

  return async (options = {}, shopper = undefined, place = undefined) => {
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: { width: 360, height: 800 },
      permissions: ['geolocation'],
      geolocation: FALLBACK_COORDINATES,
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(20_000);
    const cookies = Object.entries(shopper ? cookiesOf(shopper, place) : {});
    await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: server.url })));
    return context.newPage();
  };
}

/** Waits until React holds every heading, link and card, also those of a part that it takes late. */
export const takenOver = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll('#root :is(h1, h2, a, article, form)')].every((element) =>
      Object.keys(element).some((key) => key.startsWith('__reactFiber')),
    ),
  );

/** Keeps the app's scripts on their way until the result is called. */
export async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('/assets/*.js', (route) =>
    released.then(() => route.continue()).catch(() => undefined),
  );
  return release;
}
