import { randomUUID } from 'node:crypto';
import {
  checkEmailIsFree,
  endSession,
  getAccount,
  getSession,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import { allRows } from '../../../testing/all-rows';
import { PASSWORD, signUpShopper } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const newEmail = () => `${randomUUID()}@example.com`;
const signUp = (email, password = PASSWORD) =>
  server.call(signUpWithEmail, { body: { name: 'Otieno', email, password } });
const signIn = (email, password = PASSWORD) =>
  server.call(signInWithEmail, { body: { email, password } });
const browse = ({ method, path }, headers) => fetch(server.url + path, { method, headers });
const userOf = async (headers) => (await (await browse(getSession, headers)).json()).user;

describe('sign-up', () => {
  test('takes an email, whatever its case and outer spaces', async () => {
    const email = newEmail();
    const check = (email) => server.call(checkEmailIsFree, { body: { email } });
    expect((await check(email)).status).toBe(200);
    expect((await signUp(email)).status).toBe(200);
    const respelled = `  ${email.toUpperCase()} `;
    for (const { status, body } of [await check(respelled), await signUp(respelled)]) {
      expect(status).toBe(409);
      expect(body).toEqual({ code: 'email-taken', message: 'User with this email already exists' });
    }
  });

  test('has one winner when several come at once', async () => {
    const email = newEmail();
    const answers = await Promise.all([signUp(email), signUp(email), signUp(email)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await signIn(email)).status).toBe(200);
  });

  test.each([
    ['of 7 characters', 'k7#pq2z', /8 to 128/],
    ['of 4 emoji', '🥭🍍🥥🍌', /8 to 128/],
    ['of 129 characters', 'ab '.repeat(43), /8 to 128/],
    ['that is common', 'PassWord1', /too common/],
    ['that is common, in wide letters', 'ｐａｓｓｗｏｒｄ', /too common/],
    ['of one repeated character', '§'.repeat(12), /too common/],
  ])('refuses a password %s', async (_, password, reason) => {
    const { status, body } = await signUp(newEmail(), password);
    expect([status, body.fields]).toEqual([400, { password: expect.stringMatching(reason) }]);
  });

  test.each([
    ['8 characters, with its spaces', ' k7#pq2 '],
    ['128 emoji', '🥭🍍'.repeat(64)],
  ])('keeps a password of %s exactly', async (_, password) => {
    const email = newEmail();
    await signUp(email, password);
    expect((await signIn(email, password)).status).toBe(200);
    expect((await signIn(email, password.slice(0, -2) + password.at(-2))).status).toBe(401);
  });
});

describe('a session', () => {
  let shopper;
  beforeAll(async () => void (shopper = await signUpShopper(server)));

  test('is refused alike for a wrong password and an unknown email', async () => {
    for (const { status, body } of [
      await signIn(shopper.email, 'wrong'),
      await signIn(newEmail()),
    ]) {
      expect(status).toBe(401);
      expect(body).toEqual({ code: 'invalid-credential', message: 'Invalid Credentials' });
    }
  });

  test('works as a bearer token until its own sign-out', async () => {
    const { token, user } = (await signIn(` ${shopper.email.toUpperCase()}`)).body;
    const request = { params: { uid: user.id } };
    expect((await server.call(getAccount, request, token)).body._id).toBe(shopper._id);
    await server.call(endSession, {}, token);
    expect((await server.call(getAccount, request, token)).status).toBe(401);
    expect((await shopper.call(getAccount, request)).status).toBe(200);
  });

  test('works as an HttpOnly cookie until sign-out', async () => {
    const [cookie, ...attributes] = (await signIn(shopper.email)).headers
      .get('set-cookie')
      .split('; ');
    expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Lax', 'Path=/']));
    expect((await userOf({ cookie })).id).toBe(shopper.uid);

    const signOut = await browse(endSession, {
      cookie,
      origin: `http://localhost:${server.env.PORT}`,
    });
    expect(signOut.headers.get('set-cookie')).toMatch(/^synchronia_session=;.*Max-Age=0/);
    expect(await userOf({ cookie })).toBeNull();
  });

  test.each(['https://other.example', 'http://127.0.0.1:1', 'null'])(
    'cannot be used by a page of %s',
    async (origin) => {
      const cookie = `synchronia_session=${shopper.token}`;
      const response = await browse(endSession, { cookie, origin });
      expect([response.status, (await response.json()).code]).toEqual([403, 'foreign-origin']);
      const read = await browse(getSession, { cookie, origin });
      expect(read.headers.has('access-control-allow-origin')).toBe(false);
      expect((await userOf({ cookie })).id).toBe(shopper.uid);
    },
  );

  test('has a token that no lookup returns and no table holds', async () => {
    expect((await shopper.call(getSession)).body).toEqual({
      user: { id: shopper.uid, email: shopper.email, name: shopper.username },
    });
    for (const path of ['/api/auth/get-session', '/api/auth/list-sessions']) {
      expect((await shopper.call({ method: 'GET', path })).status).toBe(404);
    }
    const stored = JSON.stringify(await allRows(server.db));
    expect(stored).toContain(shopper.email);
    expect(stored).not.toContain(shopper.token);
    expect(stored).not.toContain(PASSWORD);

    for (const { token } of await server.db.selectFrom('authSessions').select('token').execute()) {
      expect(await userOf({ authorization: `Bearer ${token}` })).toBeNull();
    }
  });

  test('is not given to a demo account while the demo is off', async () => {
    const demo = await signUpShopper(server);
    await server.db.updateTable('users').set({ isDemo: true }).where('id', '=', demo._id).execute();
    const before = await allRows(server.db);
    expect((await signIn(demo.email)).status).toBe(401);
    expect((await demo.call(getSession)).body.user).toBeNull();
    expect(await allRows(server.db)).toEqual(before);
  });

  test('ends after 30 days, and its row is then removed', async () => {
    server.advanceClock(29 * 86_400_000);
    expect((await shopper.call(getSession)).body.user.id).toBe(shopper.uid);
    server.advanceClock(2 * 86_400_000);
    expect((await shopper.call(getSession)).body.user).toBeNull();
    await server.runDueJobs();
    expect(await server.db.selectFrom('authSessions').select('id').execute()).toEqual([]);
  });
});
