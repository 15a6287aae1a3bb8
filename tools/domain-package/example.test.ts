import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatCode,
  getDeal,
  listMessages,
  listNearbyDeals,
  listVouchers,
  sendMessage,
  startGroup,
} from '@synchronia/domain';
import { answerOf, apiClient, eventually, signUpConfirmed } from '@synchronia/testing';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { NAIROBI } from '../soak/rig/deal-sheets';
import { buildExample } from './testing/build-example';
import { openExample } from './testing/open-example';
import { runIn } from './testing/run-in';

const { EXAMPLE_URL, EXPO, SERVER_URL, SITE, TARBALL } = process.env;
const HERMES_MAGIC = 'c61fbc03c103191f';
const dist = join(EXPO, 'dist');

beforeAll(() => buildExample(EXPO, TARBALL, SERVER_URL), 600_000);

test("it type-checks against the package's and React Native's types", async () => {
  const tsc = fromRoot('node_modules/typescript-native/bin/tsc');
  const files = await runIn(EXPO, process.execPath, [tsc, '--listFiles']);
  expect(files).toContain('@synchronia/domain/dist/client/phone.d.ts');
  expect(files).toContain('src/screens/chat.tsx');
});

test('with no Firebase installed, Metro and Hermes make Android bytecode of it', () => {
  const { android } = JSON.parse(readFileSync(join(dist, 'metadata.json'), 'utf8')).fileMetadata;
  const bytecode = readFileSync(join(dist, android.bundle));
  expect(bytecode.toString('hex', 0, 8)).toBe(HERMES_MAGIC);
  expect(bytecode.includes('runOnPhone') && bytecode.includes('useTill')).toBe(true);
  expect(existsSync(join(EXPO, 'node_modules/firebase'))).toBe(false);
});

// One visit, in order. After a step has failed, the others would only wait out their time.
describe('its web build, against the real server', () => {
  const api = apiClient(SERVER_URL);
  const call = ({ token }, contract, request) => answerOf(api.call(contract, request, token));
  let app, page, shopper, starter, deals, chat;

  const see = (text) => page.getByText(text).first().waitFor();
  const press = (name, within = page) => within.getByRole('button', { name }).click();
  const openTab = (name) => page.getByRole('tab', { name }).click();
  const card = (headline) =>
    page.getByRole('article').filter({ has: page.getByText(headline, { exact: true }) });
  const hear = (text) =>
    call(starter, sendMessage, { params: chat, body: { clientId: text.slice(0, 4), text } });
  const delivered = async () =>
    (await call(starter, listMessages, { params: chat })).messages.map(({ text }) => text);
  async function write(text) {
    await page.getByLabel('Write a message').fill(text);
    await press('Send');
  }

  beforeAll(async () => {
    [shopper, starter] = await signUpConfirmed(JSON.parse(SITE), api, 2);
    ({ deals } = await call(shopper, listNearbyDeals, { params: NAIROBI, query: {} }));
    app = await openExample(dist, EXAMPLE_URL);
    ({ page } = app);
  });
  afterAll(() => app?.close());

  let isBroken = false;
  const step = (name, title, work) =>
    test(`${name}: ${title}`, async () => {
      if (isBroken) throw new Error('An earlier step failed.');
      isBroken = true;
      await work().finally(() => app.photograph(name));
      expect(app.crashes).toEqual([]);
      isBroken = false;
    });

  step('sign-in', 'an empty form and a wrong password are each explained', async () => {
    await press('Sign In');
    await see('Email is required');
    await page.getByLabel('Email').fill(shopper.login.email);
    await page.getByLabel('Password').fill('not the password');
    await press('Sign In');
    await see('Invalid Credentials');
  });

  step('feed', 'the right password opens it, and a like reaches the server', async () => {
    await page.getByLabel('Password').fill(shopper.login.password);
    await press('Sign In');
    const heart = page.getByRole('checkbox').first();
    await heart.click();
    const label = await heart.getAttribute('aria-label');
    const { _id: id } = deals.find(({ adTitle }) => label === `Like ${adTitle}`);
    await eventually(async () =>
      expect((await call(shopper, getDeal, { params: { id } })).deal.likedByMe).toBe(true),
    );
    expect(await heart.textContent()).toMatch(/^♥ [1-9]/);
    expect(await page.getByText('Invalid Credentials').count()).toBe(0);
  });

  step('plans', 'one that starts nearby is listed', async () => {
    const { _id: dealId, adTitle } = deals.at(-1);
    const meetAt = new Date(Math.ceil(Date.now() / 3_600_000 + 5) * 3_600_000).toISOString();
    const body = { meetAt, named: true };
    chat = {
      id: (await call(starter, startGroup, { params: { dealId }, body })).group.conversationId,
    };
    await openTab('Groups');
    expect(await card(adTitle).textContent()).toContain('KSH 600 each · 1 seat free');
  });

  step('chat', 'joining opens it, and messages go both ways', async () => {
    await press('Join this group', card(deals.at(-1).adTitle));
    await write('Sasa! Where do we meet?');
    await eventually(async () => expect(await delivered()).toEqual(['Sasa! Where do we meet?']));
    await hear('At the gate.');
    await see('At the gate.');
  });

  step('background', 'the socket closes, and what was missed shows on return', async () => {
    await app.setInFront(false);
    await eventually(() => expect(app.countSockets()).toBe(0));
    await hear('Bring a friend.');
    await app.setInFront(true);
    await see('Bring a friend.');
  });

  step('vouchers', 'a claimed one is listed beside that of the full plan', async () => {
    await openTab('Home');
    await press('Get voucher', page.getByRole('article').first());
    await eventually(async () => expect(await page.getByText('Ready to use').count()).toBe(2));
  });

  step('no network', 'a message waits', async () => {
    await openTab('Messages');
    await press(deals.at(-1).adTitle);
    await see('Bring a friend.');
    await app.setOffline(true);
    await see('You are offline');
    await write('On my way');
    await see('Waiting');
    expect(await delivered()).not.toContain('On my way');
  });

  step('no network after a restart', 'the vouchers show their codes', async () => {
    await app.relaunch();
    await openTab('Vouchers');
    const { vouchers } = await call(shopper, listVouchers, {});
    expect(vouchers).toHaveLength(2);
    for (const { code } of vouchers) await see(formatCode(code));
    await see('You are offline');
  });

  step('network back', 'the waiting message is sent once', async () => {
    await app.setOffline(false);
    await page.getByText('You are offline').waitFor({ state: 'hidden' });
    await eventually(async () => expect((await delivered())[0]).toBe('On my way'));
    await openTab('Messages');
    await see('On my way');
    expect(await delivered()).toHaveLength(4);
  });

  step('Swahili', 'it is on every screen, and outlasts a restart and a sign-out', async () => {
    await press('Kiswahili');
    await app.relaunch();
    const body = { named: true };
    await call(starter, startGroup, { params: { dealId: deals.at(-2)._id }, body });
    for (const [tab, heading] of [
      ['Mwanzo', 'Ofa karibu nawe'],
      ['Vikundi', 'Yanayoendelea karibu nawe'],
      ['Vocha', 'Vocha'],
      ['Ujumbe', 'Jumbe'],
    ]) {
      await openTab(tab);
      await page.getByRole('heading', { name: heading }).waitFor();
      await see('Chai number');
      await app.photograph(`Swahili ${tab}`);
    }
    await press(deals.at(-1).adTitle);
    await see('Wewe');
    await app.photograph('Swahili chat');
    await press('Toka');
    await page.getByLabel('Nenosiri').waitFor();
    expect(await page.evaluate(() => localStorage.getItem('offlineCopy'))).toBeNull();
  });
});
