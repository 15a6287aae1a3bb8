import {
  changePassword,
  checkEmailIsFree,
  confirmEmail,
  disownAccount,
  endAllSessions,
  endOtherSession,
  getAccount,
  listSessions,
  readConfirmation,
  requestPasswordReset,
  resetPassword,
  sendContactMessage,
  signInWithEmail,
} from '@synchronia/domain';
import { eventually, linkIn } from '@synchronia/testing';
import { allRows } from '../../../testing/all-rows';
import { mailTo } from '../../../testing/outbox';
import { addShopper, PASSWORD, signUpShopper } from '../../../testing/shoppers';
import { connectSocket } from '../../../testing/sockets';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer({ DEMO: '1' });
const NEW_PASSWORD = 'long rains over Kericho';

const signIn = ({ email }, password = PASSWORD) =>
  server.call(signInWithEmail, { body: { email, password } });
const statusOf = async ({ uid }, token) =>
  (await server.call(getAccount, { params: { uid } }, token)).status;
const lastMail = async ({ email }) => (await mailTo(server, email)).at(-1);
const withToken = (contract, token, rest = {}) =>
  server.call(contract, { body: { token, ...rest } });
const change = (shopper, password, newPassword = NEW_PASSWORD) =>
  shopper.call(changePassword, { body: { password, newPassword } });

async function resetMailTokens({ email }) {
  await server.call(requestPasswordReset, { body: { email } });
  return [...(await lastMail({ email })).text.matchAll(/#(\S+)/g)].map(([, token]) => token);
}

describe('changing the password', () => {
  test('can be sent again after a lost answer, and mails the owner once', async () => {
    const shopper = await addShopper(server);
    await change(shopper, PASSWORD);
    const mails = await mailTo(server, shopper.email);
    expect((await change(shopper, PASSWORD)).body).toEqual({ isSignedOut: false });
    expect(await mailTo(server, shopper.email)).toEqual(mails);
  });

  test('keeps this session, ends the others and any reset link, and mails the owner', async () => {
    const shopper = await addShopper(server);
    const { token } = (await signIn(shopper)).body;
    const socket = await connectSocket(server.url, { auth: { token } });
    const [resetToken] = await resetMailTokens(shopper);

    expect((await change(shopper, PASSWORD)).body).toEqual({ isSignedOut: false });
    expect([await statusOf(shopper, shopper.token), await statusOf(shopper, token)]).toEqual([
      200, 401,
    ]);
    await eventually(() => expect(socket.connected).toBe(false));
    expect((await withToken(resetPassword, resetToken, { password: PASSWORD })).status).toBe(400);
    expect((await signIn(shopper)).status).toBe(401);
    expect((await signIn(shopper, NEW_PASSWORD)).status).toBe(200);
    const mail = await lastMail(shopper);
    expect([mail.subject, linkIn(mail).pathname]).toEqual([
      'Your Synchronia password was changed',
      '/login',
    ]);
  });

  test('needs the old password, and a new one that is not common', async () => {
    const shopper = await addShopper(server);
    for (const [field, ...passwords] of [
      ['password', undefined],
      ['password', 'not the password'],
      ['newPassword', PASSWORD, 'password1'],
    ]) {
      const { status, body } = await change(shopper, ...passwords);
      expect([status, ...Object.keys(body.fields)]).toEqual([400, field]);
    }
    expect((await signIn(shopper)).status).toBe(200);
  });
});

describe('sessions', () => {
  test('are listed by device, and only their owner ends one', async () => {
    const [shopper, other] = [await addShopper(server), await addShopper(server)];
    const response = await fetch(server.url + signInWithEmail.path, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0 Mobile Safari/537.36',
      },
      body: JSON.stringify({ email: shopper.email, password: PASSWORD }),
    });
    const { token } = await response.json();
    const { sessions } = (await shopper.call(listSessions)).body;
    expect(sessions).toMatchObject([
      { isCurrent: true, browser: '', system: '' },
      { isCurrent: false, browser: 'Chrome', system: 'Android' },
    ]);

    const params = { sessionId: sessions[1]._id };
    await other.call(endOtherSession, { params });
    expect(await statusOf(shopper, token)).toBe(200);
    await shopper.call(endOtherSession, { params });
    expect([await statusOf(shopper, shopper.token), await statusOf(shopper, token)]).toEqual([
      200, 401,
    ]);
  });

  test('all end with "sign out everywhere", and so do their sockets', async () => {
    const [shopper, other] = [await addShopper(server), await addShopper(server)];
    const { token } = (await signIn(shopper)).body;
    const socket = await connectSocket(server.url, { auth: { token } });
    await shopper.call(endAllSessions);
    expect([await statusOf(shopper, shopper.token), await statusOf(shopper, token)]).toEqual([
      401, 401,
    ]);
    await eventually(() => expect(socket.connected).toBe(false));
    expect(await statusOf(other, other.token)).toBe(200);
  });

  test("of the demo's other visitors can be neither seen nor ended", async () => {
    const demo = await addShopper(server);
    await server.db.updateTable('users').set({ isDemo: true }).where('id', '=', demo._id).execute();
    await signIn(demo);
    expect((await demo.call(listSessions)).body.sessions).toMatchObject([{ isCurrent: true }]);
    const refusals = [
      await change(demo, PASSWORD),
      await demo.call(endAllSessions),
      await demo.call(endOtherSession, { params: { sessionId: 'any' } }),
    ];
    expect(refusals.map(({ body }) => body.code)).toEqual(Array(3).fill('demo-account'));
  });
});

describe('an email that someone else registered', () => {
  let count = 0;
  const squat = () =>
    addShopper(server, {
      email: `owner${++count}@example.com`,
      username: 'Squatter',
      isConfirmed: false,
    });

  test('is freed from the mailed link, and nothing of the account is left', async () => {
    const squatter = await squat();
    const { email, uid } = squatter;
    const socket = await connectSocket(server.url, { auth: { token: squatter.token } });
    await server.call(sendContactMessage, {
      body: { username: 'The owner', email, message: 'Help' },
    });
    const token = linkIn(await lastMail(squatter)).hash.slice(1);
    expect((await withToken(readConfirmation, token)).body).toEqual({
      uid,
      email,
      username: 'Squatter',
      isVerified: false,
      returnTo: null,
    });

    expect((await withToken(disownAccount, token)).status).toBe(200);
    await eventually(() => expect(socket.connected).toBe(false));
    const rows = await allRows(server.db);
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${uid}|${squatter._id}`));
    expect(rows.contact_messages.join()).toContain(email);
    expect((await server.call(checkEmailIsFree, { body: { email } })).status).toBe(200);

    const owner = await signUpShopper(server, { email, isConfirmed: false });
    expect(await statusOf(owner, squatter.token)).toBe(401);
    expect((await withToken(confirmEmail, token)).body.code).toBe('invalid-link');
  });

  test('is freed from a reset mail when the first link has expired, also if it was disabled', async () => {
    const squatter = await squat();
    const disabling = server.db.updateTable('users').set({ disabledAt: new Date() });
    await disabling.where('id', '=', squatter._id).execute();
    server.advanceClock(25 * 3_600_000);
    const [, token] = await resetMailTokens(squatter);
    server.advanceClock(-25 * 3_600_000);
    expect((await withToken(disownAccount, token)).status).toBe(200);
    expect((await signUpShopper(server, { email: squatter.email })).email).toBe(squatter.email);
  });

  test('is taken over by a reset, which confirms it, and no sign-in under way survives', async () => {
    const squatter = await squat();
    const [resetToken, confirmationToken] = await resetMailTokens(squatter);
    let isReset = false;
    const tokens = [squatter.token];
    const keepSigningIn = async () => {
      while (!isReset) tokens.push((await signIn(squatter)).body.token);
    };
    const reset = withToken(resetPassword, resetToken, { password: NEW_PASSWORD });
    await Promise.all([reset.then(() => (isReset = true)), keepSigningIn(), keepSigningIn()]);

    for (const token of tokens) expect(await statusOf(squatter, token)).toBe(401);
    expect((await withToken(readConfirmation, confirmationToken)).body.isVerified).toBe(true);
    expect((await withToken(disownAccount, confirmationToken)).status).toBe(409);
    expect(await resetMailTokens(squatter)).toHaveLength(1);
  });
});
