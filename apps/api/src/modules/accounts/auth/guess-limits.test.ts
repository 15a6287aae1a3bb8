import {
  deleteAccount,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
} from '@synchronia/domain';
import { linkIn } from '@synchronia/testing';
import { mailTo } from '../../../testing/outbox';
import { addShopper, PASSWORD } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';
import { DEMO_LOGIN } from '../users';
import { attemptsAt } from './attempts';

const server = useTestServer({ RATE_LIMIT: 'on', TRUST_PROXY: '127.0.0.1', DEMO: '1' });
// Only ever written in a header.
const [HOME, CAFE, STRANGER] = ['192.0.2.1', '192.0.2.2', '198.51.100.1'];

function post({ path }, body, address, cookie = '') {
  const headers = { 'content-type': 'application/json', 'x-forwarded-for': address, cookie };
  return fetch(server.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
}
const signIn = ({ email }, address, cookie = '') =>
  post(signInWithEmail, { email, password: PASSWORD }, address, cookie);
const deviceCookie = ({ headers }) => /synchronia_device=[^;]+/.exec(headers.get('set-cookie'))[0];

/** Resolves to how many of the guesses were looked at. */
async function guess({ email }, count, address, cookie = '') {
  const send = () => post(signInWithEmail, { email, password: 'a guess' }, address, cookie);
  const answers = await Promise.all(Array.from({ length: count }, send));
  expect(answers.filter(({ status }) => status !== 401 && status !== 429)).toEqual([]);
  return answers.filter(({ status }) => status === 401).length;
}

// Each real guess costs a hash.
async function addGuessesFromElsewhere({ email }, count) {
  const attempts = attemptsAt(server.services.store, 'sign-in', email);
  for (let added = 0; added < count; added++) await attempts.count(undefined, Infinity);
}

test('ten wrong passwords stop the guesser for 15 minutes, and not the owner', async () => {
  const owner = await addShopper(server);
  expect(await guess(owner, 12, STRANGER)).toBe(10);
  expect((await signIn(owner, CAFE)).status).toBe(200);

  const refusal = await signIn({ email: owner.email.toUpperCase() }, STRANGER);
  expect((await refusal.json()).message).toMatch(/^Too many wrong passwords. Try again in 1\d min/);
  expect(Math.ceil(refusal.headers.get('retry-after') / 300)).toBe(3);
  server.advanceClock(15 * 60_000);
  expect((await signIn(owner, STRANGER)).status).toBe(200);
});

test("a guesser on the owner's own address does not stop the owner's browser", async () => {
  const [owner, guesser] = [await addShopper(server), await addShopper(server)];
  const cookie = deviceCookie(await signIn(owner, HOME));
  const guessersCookie = deviceCookie(await signIn(guesser, HOME));
  expect(await guess(owner, 11, HOME, guessersCookie)).toBe(10);
  expect((await signIn(owner, HOME, cookie)).status).toBe(200);
  expect(await guess(owner, 1, HOME, 'synchronia_device=made-up')).toBe(0);
  expect(await guess(owner, 11, CAFE, cookie)).toBe(10);
});

test('a guesser with many addresses is slowed, then stopped, and the owner still gets in', async () => {
  const owner = await addShopper(server);
  const cookie = deviceCookie(await signIn(owner, HOME));
  await addGuessesFromElsewhere(owner, 30);
  expect(await guess(owner, 3, '2001:db8::1')).toBe(2);
  expect(await guess(owner, 1, '2001:db8::2')).toBe(0);
  await addGuessesFromElsewhere(owner, 66);
  expect(await guess(owner, 2, STRANGER)).toBe(1);

  expect((await signIn(owner, HOME)).status).toBe(200);
  expect((await signIn(owner, '192.0.2.3', cookie)).status).toBe(200);
  expect((await signIn(owner, CAFE)).status).toBe(429);
  await post(requestPasswordReset, { email: owner.email }, CAFE);
  const token = linkIn((await mailTo(server, owner.email)).at(-1)).hash.slice(1);
  await post(resetPassword, { token, password: PASSWORD }, CAFE);
  expect((await signIn(owner, CAFE)).status).toBe(200);
  // Whoever knew the old password is a stranger again.
  expect((await signIn(owner, HOME, cookie)).status).toBe(429);
});

test("a stolen session gets ten guesses, which cost the owner's session none", async () => {
  const owner = await addShopper(server);
  const { token } = await (await signIn(owner, HOME)).json();
  await addGuessesFromElsewhere(owner, 100);
  const steal = () => server.call(deleteAccount, { body: { password: 'a guess' } }, token);
  const answers = await Promise.all(Array.from({ length: 11 }, steal));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(400), 429]);
  expect((await owner.call(deleteAccount, { body: { password: PASSWORD } })).status).toBe(200);
});

test("wrong passwords cannot close the demo login, though they close a real user's at its address", async () => {
  const shopper = await addShopper(server, { email: DEMO_LOGIN.email });
  await addGuessesFromElsewhere(shopper, 100);
  expect((await signIn(shopper, HOME)).status).toBe(429);
  await server.db
    .updateTable('users')
    .set({ isDemo: true })
    .where('id', '=', shopper._id)
    .execute();
  expect((await signIn(shopper, HOME)).status).toBe(200);
});
