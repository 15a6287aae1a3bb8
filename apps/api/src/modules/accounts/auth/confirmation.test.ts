import {
  confirmEmail,
  createAccount,
  getAccount,
  readConfirmation,
  sendConfirmation,
} from '@synchronia/domain';
import { linkIn } from '@synchronia/testing';
import { allRows } from '../../../testing/all-rows';
import { mailTo } from '../../../testing/outbox';
import { signUpShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer({ RATE_LIMIT: 'on', PUBLIC_URL: 'https://deals.example' });

const signUp = (profile = {}) => signUpShopper(server, { ...profile, isConfirmed: false });
const lastToken = async ({ email }) => linkIn((await mailTo(server, email)).at(-1)).hash.slice(1);
const confirm = (token) => server.call(confirmEmail, { body: { token } });
const isVerified = async ({ uid, call }) =>
  (await call(getAccount, { params: { uid } })).body.isVerified;

test('sign-up mails one link, which verifies its owner alone and needs no session', async () => {
  const [shopper, other] = [await signUp(), await signUp()];
  await shopper.call(createAccount, { body: { uid: shopper.uid, username: 'Again' } });
  const token = await lastToken(shopper);
  expect((await mailTo(server, shopper.email)).map((mail) => linkIn(mail).href)).toEqual([
    `https://deals.example/confirm-email#${token}`,
  ]);
  expect(JSON.stringify(await allRows(server.db))).not.toContain(token);
  expect((await confirm(`${token}x`)).body.code).toBe('invalid-link');
  expect(await isVerified(shopper)).toBe(false);

  expect([(await confirm(token)).status, (await confirm(token)).status]).toEqual([200, 200]);
  expect([await isVerified(shopper), await isVerified(other)]).toEqual([true, false]);
  expect((await shopper.call(sendConfirmation)).status).toBe(409);
});

test('a link expires after 24 hours, and a new one works', async () => {
  const shopper = await signUp();
  server.advanceClock(24 * 3_600_000);
  expect((await confirm(await lastToken(shopper))).body.code).toBe('invalid-link');
  expect(await isVerified(shopper)).toBe(false);
  await shopper.call(sendConfirmation);
  await confirm(await lastToken(shopper));
  expect(await isVerified(shopper)).toBe(true);
});

test('the link is sent again at most ten times in a row', async () => {
  const { call, email } = await signUp();
  const answers = await Promise.all(Array.from({ length: 11 }, () => call(sendConfirmation)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), 429]);
  expect(await mailTo(server, email)).toHaveLength(1 + 10);
});

test('a username in the mail stays text', async () => {
  const username = "<img src=x onerror=alert(1)> 5% ' a/b 🥭 http://a.example";
  const [mail] = await mailTo(server, (await signUp({ username })).email);
  expect(mail.text).toContain(username);
  expect(mail.html).toBeUndefined();
  expect(linkIn(mail).host).toBe('deals.example');
});

test('a link remembers the page that it was asked from, which must be one of ours', async () => {
  const shopper = await signUp({ returnTo: '/explore/first' });
  const returnTo = async () =>
    (await server.call(readConfirmation, { body: { token: await lastToken(shopper) } })).body
      .returnTo;
  expect(await returnTo()).toBe('/explore/first');
  await shopper.call(sendConfirmation, { body: { returnTo: '/business/b?tab=reviews' } });
  expect(await returnTo()).toBe('/business/b?tab=reviews');
  for (const outside of ['https://a.example', '//a.example', '/\\a.example', '/\t/a.example']) {
    const { body } = await shopper.call(sendConfirmation, { body: { returnTo: outside } });
    expect(Object.keys(body.fields)).toEqual(['returnTo']);
  }
});
