import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { linkIn } from '@synchronia/testing';
import { mailTo } from '../../apps/api/src/testing/outbox';
import { PASSWORD, signUpShopper } from '../../apps/api/src/testing/shoppers';
import { startTestServer } from '../../apps/api/src/testing/test-server';
import { launchChromium } from '../browser/launch-chromium';
import { FIREBASE_SETTINGS, firebaseConsole, resetCodeFor } from './testing/emulator';

// One build serves under both providers.
const webBuildDir = process.env.TEST_WEB_BUILD;
let browser;
let server;

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server?.stop();
});

async function openBrowser() {
  const context = await browser.newContext({
    baseURL: server.url,
    permissions: ['geolocation'],
    geolocation: { latitude: -1.2864, longitude: 36.8172 },
  });
  const [requested, faults] = [[], []];
  context.on('request', (request) => requested.push(new URL(request.url())));
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
  const hasLoadedSdk = () =>
    requested
      .filter(({ pathname }) => pathname.endsWith('.js'))
      .some(({ pathname }) =>
        readFileSync(join(webBuildDir, pathname), 'utf8').includes('identitytoolkit'),
      );
  return { page: await context.newPage(), context, requested, faults, hasLoadedSdk };
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();
const seeFeed = (page) => page.getByTestId('area-button').waitFor();

async function submit(page, values, button) {
  for (const [name, value] of Object.entries(values)) await page.fill(`input[name=${name}]`, value);
  await press(page, button);
}

test('under Firebase a shopper signs up, confirms, resets, and is shut out', async () => {
  server = await startTestServer(FIREBASE_SETTINGS, { webBuildDir });
  const { page, context, requested, faults, hasLoadedSdk } = await openBrowser();
  const email = 'baraka@example.com';
  await page.goto('/login?panel=1');
  await submit(page, { username: 'Baraka', email, password: PASSWORD }, 'Sign Up');
  await see(page, 'Sign In with your credentials.');

  const otherTab = await context.newPage();
  await otherTab.goto('/login', { waitUntil: 'networkidle' });
  const socket = page.waitForEvent('websocket').then((opened) =>
    // Socket.IO's packet for an accepted connection.
    opened.waitForEvent('framereceived', ({ payload }) => payload.startsWith('40')),
  );
  await submit(page, { email, password: PASSWORD }, 'Login');
  await Promise.all([seeFeed(page), seeFeed(otherTab), socket]);
  await page.reload();
  await seeFeed(page);
  await press(page, 'Log out');
  await otherTab.waitForURL((url) => url.pathname !== '/home');
  await otherTab.close();

  await page.goto(linkIn((await mailTo(server, email))[0]).href);
  await press(page, 'Yes, confirm my email');
  await see(page, 'Your email is confirmed');

  const password = 'long rains over Kericho';
  await page.goto('/login');
  await press(page, 'Forgot Password');
  await submit(page, { email }, 'Send reset link');
  await see(page, 'Check your email for a password reset');
  await page.goto(`/reset-password?mode=resetPassword&oobCode=${await resetCodeFor(email)}`);
  await submit(page, { password }, 'Save password');
  await page.waitForURL('/login');
  await submit(page, { email, password }, 'Login');
  await seeFeed(page);

  const { uid } = await server.db.selectFrom('users').select('uid').executeTakeFirst();
  await firebaseConsole.update(uid, { disableUser: true });
  await page.reload();
  await submit(page, { email, password }, 'Login');
  await see(page, 'disabled user');
  await see(page, 'has disabled this account');

  expect(hasLoadedSdk()).toBe(true);
  expect(new Set(requested.map(({ hostname }) => hostname))).toEqual(new Set(['127.0.0.1']));
  expect(faults).toEqual([]);
});

test('otherwise its SDK is never downloaded, and an expired link leads to a new one', async () => {
  server = await startTestServer({}, { webBuildDir });
  const { email } = await signUpShopper(server, { isConfirmed: false });
  const lastLink = async () => linkIn((await mailTo(server, email)).at(-1)).href;
  server.advanceClock(24 * 3_600_000);

  const { page, faults, hasLoadedSdk } = await openBrowser();
  await page.goto(await lastLink());
  await see(page, 'This link has expired or is not complete.');
  await page.getByRole('link', { name: 'Sign in to get a new link' }).click();
  await submit(page, { email, password: PASSWORD }, 'Login');
  await press(page, 'Send a new link');
  await see(page, 'Check your email for a link that confirms it');

  const elsewhere = await openBrowser();
  await elsewhere.page.goto(await lastLink());
  await press(elsewhere.page, 'Yes, confirm my email');
  await see(elsewhere.page, 'Your email is confirmed');
  await page.reload();
  await see(page, 'Your email is confirmed');

  expect(hasLoadedSdk()).toBe(false);
  expect(faults).toEqual([]);
});
