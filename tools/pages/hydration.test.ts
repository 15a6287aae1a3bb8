import { takenOver, useTabs } from './testing/tabs';
import { useScene } from './testing/scene';

const { server, scene } = useScene(process.env.TEST_WARNING_WEB_BUILD);
const tab = useTabs(server);

/** What React said of a page, and whether it kept the heading that the server drew. */
async function load(page, path, tamper = '') {
  const said = [];
  page.removeAllListeners();
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && said.push(message.text()),
  );
  page.on('pageerror', (error) => said.push(error.message));
  await page.addInitScript(`addEventListener('DOMContentLoaded', () => {
    window.drawn = [...document.querySelectorAll('h1, article')];
    ${tamper}
  })`);
  await page.goto(path);
  await page.locator('html:not([data-waiting])').waitFor();
  // The landing page's parts wait for a sign of life.
  if (path === '/') await page.keyboard.press('Shift');
  await takenOver(page);
  const isKept = await page.evaluate(
    () => window.drawn.length > 0 && window.drawn.every(({ isConnected }) => isConnected),
  );
  // Redux Toolkit's checks say so when a busy machine slows them.
  return { path, said: said.filter((line) => !/Middleware took \d+ms/.test(line)), isKept };
}

// Each value of one meets each value of the others.
const SETTINGS = [
  ['en', 'light', 360],
  ['en', 'dark', 1440],
  ['sw', 'dark', 360],
  ['sw', 'light', 1440],
];

test.each(SETTINGS)(
  'in %s, %s, at %i px, every drawn page is taken over with no warning',
  async (locale, colorScheme, width) => {
    const options = {
      locale,
      colorScheme,
      viewport: { width, height: 800 },
      timezoneId: 'America/Lima',
    };
    const visitor = await tab(options);
    for (const path of scene.publicPaths)
      expect(await load(visitor, path)).toEqual({ path, said: [], isKept: true });
    const shopper = await tab(options, scene.shopper);
    for (const path of ['/home', '/home?participants=9&sort=x'])
      expect(await load(shopper, path)).toEqual({ path, said: [], isKept: true });
  },
);

test('this build does warn of an attribute that differs', async () => {
  const tamper = `document.querySelector('article a').setAttribute('href', '/elsewhere')`;
  const { said } = await load(await tab(), '/deals/nairobi', tamper);
  expect(said).toEqual([expect.stringContaining('hydrated')]);
});
