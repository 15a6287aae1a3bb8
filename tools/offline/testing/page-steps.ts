import { PASSWORD } from '../../../apps/api/src/testing/shoppers';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const follow = (page, name) => page.getByRole('link', { name }).first().click();
export const see = (page, text) => page.getByText(text).first().waitFor();
export const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

export async function until(check) {
  for (let tries = 0; tries < 300; tries++) {
    if (await check()) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`This never came true: ${check}`);
}

export const workerIsReady = (page) =>
  until(() => page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'));

/** Whether the worker has a chunk of this name, such as `deal-page`. */
export const isSaved = (page, chunk) =>
  page.evaluate(async (start) => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().some(({ url }) => url.includes(start));
  }, `/assets/${chunk}-`);

export async function signIn(page, { email }) {
  await page.goto('/login');
  await page.fill('input[name=email]', email);
  await page.fill('input[name=password]', PASSWORD);
  await press(page, 'Login');
  // The login screen shows a deal too.
  await page.waitForURL('/home');
  await see(page, 'Boat ride');
}
