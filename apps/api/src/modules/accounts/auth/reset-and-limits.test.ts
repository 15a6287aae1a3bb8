import {
  getSession,
  requestPasswordReset,
  resetPassword,
  setPosition,
  signInWithEmail,
} from '@synchronia/domain';
import { linkIn } from '@synchronia/testing';
import { sql } from 'kysely';
import { allRows } from '../../../testing/all-rows';
import { mailTo } from '../../../testing/outbox';
import { PASSWORD, signUpShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const PUBLIC_URL = 'https://deals.example';
const NEW_PASSWORD = 'long rains over Kericho';
const server = useTestServer({ RATE_LIMIT: 'on', PUBLIC_URL });

const signIn = (email, password) => server.call(signInWithEmail, { body: { email, password } });
const askForLink = (email) => server.call(requestPasswordReset, { body: { email } });
const reset = (token, password = NEW_PASSWORD) =>
  server.call(resetPassword, { body: { token, password } });
const times = (count, action) => Promise.all(Array.from({ length: count }, action));
const statuses = (answers) => answers.map(({ status }) => status).sort();

async function mailedToken({ email }) {
  await askForLink(email);
  return linkIn((await mailTo(server, email)).at(-1)).hash.slice(1);
}

describe('a reset link', () => {
  test('sets a new password once, and ends every session and every other link', async () => {
    const shopper = await signUpShopper(server);
    const [older, token] = [await mailedToken(shopper), await mailedToken(shopper)];
    const mail = (await mailTo(server, shopper.email)).at(-1);
    expect(linkIn(mail).href).toBe(`${PUBLIC_URL}/reset-password#${token}`);
    expect(JSON.stringify(await allRows(server.db))).not.toContain(token);

    expect(statuses(await times(2, () => reset(token)))).toEqual([200, 400]);
    expect((await reset(older)).body.code).toBe('invalid-link');
    expect((await shopper.call(getSession)).body.user).toBeNull();
    expect((await signIn(shopper.email, PASSWORD)).status).toBe(401);
    const session = await signIn(shopper.email, NEW_PASSWORD);
    expect(session.headers.get('set-cookie')).toContain('; Secure');
    const notice = (await mailTo(server, shopper.email)).at(-1);
    expect(notice.subject).toBe('Your Synchronia password was changed');
  });

  test('is not spent by a password that is refused', async () => {
    const token = await mailedToken(await signUpShopper(server));
    expect((await reset(token, 'password1')).body.fields.password).toMatch(/too common/);
    expect((await reset(token)).status).toBe(200);
  });

  test('expires after an hour', async () => {
    const shopper = await signUpShopper(server);
    const token = await mailedToken(shopper);
    // better-auth reads the real clock, so the link is aged in its place.
    await sql`update auth_verifications set expires_at = expires_at - interval '1 hour'`.execute(
      server.db,
    );
    expect((await reset(token)).body.code).toBe('invalid-link');
    expect((await signIn(shopper.email, PASSWORD)).status).toBe(200);
  });

  test('is not mailed to an unknown address, which gets the same answer', async () => {
    expect((await askForLink('nobody@example.com')).body).toEqual({ ok: true });
    expect(await mailTo(server, 'nobody@example.com')).toEqual([]);
  });
});

describe('limits', () => {
  test("a stranger who uses up an address's ten links leaves its owner one that works", async () => {
    const { email } = await signUpShopper(server);
    expect(statuses(await times(11, () => askForLink(email))).at(-1)).toBe(429);
    const subjects = (await mailTo(server, email)).map(({ subject }) => subject);
    expect(subjects.filter((subject) => subject.startsWith('Reset'))).toHaveLength(10);
    expect((await askForLink(email)).body.message).toMatch(/Open the newest/);
    expect((await reset(linkIn((await mailTo(server, email)).at(-1)).hash.slice(1))).status).toBe(
      200,
    );
    expect((await askForLink(email)).status).toBe(200);
  });

  test('an account that floods is refused, and its neighbour on the address is not', async () => {
    const [flooder, neighbour] = await times(2, () => signUpShopper(server));
    const move = (who) => who.call(setPosition, { body: {} });
    // Making the profile was the first of the 600.
    for (let batch = 0; batch < 29; batch++) await times(20, () => move(flooder));
    expect(statuses(await times(20, () => move(flooder)))).toEqual([...Array(19).fill(400), 429]);
    expect(Math.ceil((await move(flooder)).headers.get('retry-after') / 60)).toBe(1);
    expect((await move(neighbour)).status).toBe(400);
  });
});
