import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import {
  checkEmailIsFree,
  confirmEmail,
  deleteAccount,
  disownAccount,
  getAccount,
  getConfig,
  listSessions,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import {
  accountApi,
  choosePassword,
  eraseAccount,
  replacePassword,
  restoreSession,
  sendPasswordReset,
  signIn,
  signOut,
  signOutEverywhere,
  signUp,
} from '@synchronia/domain/client';
import { eventually, freePort, linkIn } from '@synchronia/testing';
import { Auth } from 'firebase-admin/auth';
import { doctorLine } from '../../apps/api/src/testing/doctor-line';
import { runCommand } from '../../apps/api/src/testing/in-process-command';
import { mailTo } from '../../apps/api/src/testing/outbox';
import { PASSWORD } from '../../apps/api/src/testing/shoppers';
import { connectSocket } from '../../apps/api/src/testing/sockets';
import { startTestServer, useTestServer } from '../../apps/api/src/testing/test-server';
import { closeDevices, newDetails, openDevice, signedInDevice } from './testing/device';
import { FIREBASE_SETTINGS, firebaseConsole, resetCodeFor } from './testing/emulator';

const server = useTestServer(FIREBASE_SETTINGS);

const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));
const statusWith = async (token, uid) =>
  (await server.call(getAccount, { params: { uid } }, token)).status;
const fetchAccount = ({ dispatch, uid }) =>
  dispatch(accountApi.endpoints.getAccount.initiate({ params: { uid } }, { forceRefetch: true }));

// Firebase revokes by the second, and spares a sign-in of the same one.
const nextSecond = () => sleep(1010 - (Date.now() % 1000));

async function fiveMinutesLater(action) {
  server.advanceClock(300_000);
  await action().finally(() => server.advanceClock(-300_000));
}

function moveDeviceClock(toMs) {
  jest.spyOn(Date, 'now').mockReturnValue(toMs);
}

beforeEach(() => void jest.spyOn(console, 'warn').mockImplementation(() => undefined));
afterAll(closeDevices);
afterEach(() => void jest.restoreAllMocks());

test('the server names its project, and refuses the calls of the built-in provider', async () => {
  expect((await server.call(getConfig)).body.identity).toMatchObject({
    provider: 'firebase',
    firebase: { projectId: 'demo-synchronia', apiKey: 'any' },
  });
  const body = { ...newDetails(), name: 'Juma', token: 'abc' };
  for (const contract of [signUpWithEmail, signInWithEmail, requestPasswordReset, resetPassword]) {
    const answer = await server.call(contract, { body });
    expect([answer.status, answer.body.code]).toEqual([403, 'other-provider']);
  }
});

test('the doctor reaches the project', async () => {
  expect(await doctorLine('Sign-in', FIREBASE_SETTINGS)).toMatch(/^ok .*demo-synchronia/);
});

describe('signing up', () => {
  test('makes the identity and the profile, mails our link, and ends signed out', async () => {
    const [device, details] = [await openDevice(server), newDetails()];
    await device.dispatch(restoreSession());
    await device.dispatch(signUp(details));
    expect(device.lastNotice()).toBe('Sign In with your credentials.');
    expect(await device.identity.getToken()).toBeNull();
    const { uid, ...stored } = JSON.parse(device.stored.get('userData'));
    expect(stored).toMatchObject({ email: details.email, isVerified: false });
    expect(await firebaseConsole.find(uid)).toMatchObject({ displayName: details.username });

    const token = linkIn((await mailTo(server, details.email))[0]).hash.slice(1);
    await server.call(confirmEmail, { body: { token } });
    await device.dispatch(signIn(details));
    const { username } = details;
    expect(device.session().account).toMatchObject({ uid, username, isVerified: true });

    await device.dispatch(signOut());
    expect(await device.identity.restore()).toBeNull();
  });

  test('refuses a taken email and a common password', async () => {
    const { dispatch, details, identity, lastNotice } = await signedInDevice(server);
    await dispatch(signUp({ ...details, email: details.email.toUpperCase() }));
    expect(lastNotice()).toBe('User with this email already exists');
    await expect(identity.signUp(details)).rejects.toThrow('User with this email already exists');

    const weak = { ...newDetails(), password: 'password1' };
    expect((await dispatch(signUp(weak))).fields.password).toMatch(/too common/);
    expect((await server.call(checkEmailIsFree, { body: weak })).status).toBe(200);
  });
});

describe('signing in', () => {
  test('makes the profile of someone who was added in the console', async () => {
    await firebaseConsole.add({ email: 'otieno@example.com', password: PASSWORD });
    const { dispatch, session } = await openDevice(server);
    await dispatch(signIn({ email: 'otieno@example.com', password: PASSWORD }));
    expect(session().account).toMatchObject({ username: 'otieno', email: 'otieno@example.com' });
  });

  test.each([
    [false, 'disabled user'],
    [true, 'Invalid Credentials'],
  ])("with email privacy %s, an unknown email reads '%s'", async (isPrivate, notice) => {
    await firebaseConsole.hideEmails(isPrivate);
    const { dispatch, details, lastNotice } = await signedInDevice(server);
    await dispatch(signIn(newDetails()));
    expect(lastNotice()).toBe(notice);
    await dispatch(sendPasswordReset(newDetails().email));
    expect(lastNotice()).toBe('Check your email for a password reset');
    await dispatch(signIn({ ...details, password: 'not the right one' }));
    expect(lastNotice()).toBe('Invalid Credentials');
    await dispatch(signIn({ ...details, email: 'no email' }));
    expect(lastNotice()).toBe('disabled user');
  });
});

test("Firebase's reset code sets a new password, once", async () => {
  const { dispatch, details, identity, lastNotice } = await signedInDevice(server);
  const password = 'long rains over Kericho';
  await dispatch(sendPasswordReset(details.email));
  const code = await resetCodeFor(details.email);
  expect((await dispatch(choosePassword(code, 'password1'))).fields.password).toMatch(/common/);
  expect(await dispatch(choosePassword(code, password))).toBeUndefined();
  expect(await identity.getToken()).toBeNull();

  await dispatch(choosePassword(code, 'yet another long phrase'));
  expect(lastNotice()).toMatch(/^This reset link has expired or was already used/);
  await dispatch(signIn(details));
  expect(lastNotice()).toBe('Invalid Credentials');
  expect(await dispatch(signIn({ ...details, password }))).toBeUndefined();
});

test('a token is handed out for 300 s, and then refreshed once', async () => {
  const { identity, uid } = await signedInDevice(server);
  // A claim that is set now shows in the tokens made after it.
  const markLaterTokens = (mark) =>
    firebaseConsole.update(uid, { customAttributes: JSON.stringify({ mark }) });
  const first = await identity.getToken();
  await markLaterTokens('second');

  moveDeviceClock((claimsOf(first).iat + 300) * 1000);
  expect(await identity.getToken()).toBe(first);
  moveDeviceClock((claimsOf(first).iat + 301) * 1000);
  expect(claimsOf(await identity.getToken()).mark).toBe('second');

  // This device's clock is now over 300 s ahead of Firebase's, which must not age the new token.
  await markLaterTokens('third');
  moveDeviceClock(Date.now() + 60_000);
  const second = await identity.getToken();
  expect(claimsOf(second).mark).toBe('second');
  expect([await statusWith(first, uid), await statusWith(second, uid)]).toEqual([200, 200]);
});

describe.each([
  ['disabled', (uid) => firebaseConsole.update(uid, { disableUser: true })],
  ['deleted', (uid) => firebaseConsole.remove(uid)],
  [
    'revoked',
    (uid) => firebaseConsole.update(uid, { validSince: `${(Date.now() / 1000 + 2) | 0}` }),
  ],
])('a user who is %s at Firebase', (state, shutOut) => {
  test('is refused within five minutes, which signs the device out', async () => {
    const device = await signedInDevice(server);
    await fetchAccount(device);
    await shutOut(device.uid);
    await fiveMinutesLater(() => fetchAccount(device));
    expect(device.session()).toMatchObject({ status: 'signedOut', endedBy: 'expired' });
  });

  // The emulator goes on honouring a revoked refresh token.
  if (state === 'revoked') return;
  test('gets no new token', async () => {
    const { identity, uid } = await signedInDevice(server);
    await shutOut(uid);
    moveDeviceClock(Date.now() + 301_000);
    expect(await identity.getToken()).toBeNull();
  });
});

test('fifty calls and a socket cost one question to Firebase', async () => {
  const { identity, uid } = await signedInDevice(server);
  const token = await identity.getToken();
  const checks = jest.spyOn(Object.getPrototypeOf(Auth.prototype), 'verifyIdToken');
  await fiveMinutesLater(async () => {
    const statuses = await Promise.all(Array.from({ length: 50 }, () => statusWith(token, uid)));
    expect(new Set(statuses)).toEqual(new Set([200]));
    await connectSocket(server.url, { auth: { token } });
  });
  expect(checks).toHaveBeenCalledTimes(1);
});

describe('a token that was checked a moment ago stops at once', () => {
  let device, token, socket;
  beforeEach(async () => {
    device = await signedInDevice(server);
    token = await device.identity.getToken();
    socket = await connectSocket(server.url, { auth: { token } });
    await nextSecond();
  });
  async function expectShutOut() {
    expect(await statusWith(token, device.uid)).toBe(401);
    await eventually(() => expect(socket.connected).toBe(false));
  }

  test('after "sign out everywhere"', async () => {
    expect((await server.call(listSessions, {}, token)).body).toEqual({ sessions: [] });
    expect(await device.dispatch(signOutEverywhere())).toBeUndefined();
    expect(await device.identity.getToken()).toBeNull();
    await expectShutOut();
  });

  test('after a change of password, of which a mail tells', async () => {
    const { dispatch, details, session } = device;
    const password = 'long rains over Kericho';
    expect((await dispatch(replacePassword('not it', password))).fields).toHaveProperty('password');
    expect(await dispatch(replacePassword(PASSWORD, password))).toBeUndefined();
    expect(session().status).toBe('signedOut');
    await expectShutOut();
    expect((await mailTo(server, details.email)).at(-1).subject).toMatch(/password was changed/);
    expect(await dispatch(signIn({ ...details, password }))).toBeUndefined();
  });

  test("after the mailbox's owner erases the account", async () => {
    const link = linkIn((await mailTo(server, device.details.email))[0]);
    await server.call(disownAccount, { body: { token: link.hash.slice(1) } });
    await expectShutOut();
    expect((await server.call(checkEmailIsFree, { body: device.details })).status).toBe(200);
  });

  test("after the mailbox's owner resets the password at Firebase, and signs in", async () => {
    const { dispatch, details, uid } = device;
    const password = 'long rains over Kericho';
    await dispatch(sendPasswordReset(details.email));
    await dispatch(choosePassword(await resetCodeFor(details.email), password));
    await dispatch(signIn({ ...details, password }));
    expect(await statusWith(token, uid)).toBe(401);
  });
});

test("a disabled user's sign-in reads 'disabled user'", async () => {
  const { dispatch, details, lastNotice, uid } = await signedInDevice(server);
  await firebaseConsole.update(uid, { disableUser: true });
  await dispatch(signIn(details));
  expect(lastNotice()).toBe('disabled user');
});

test('the operator shuts a user out here and at Firebase, and lets them back in', async () => {
  const { dispatch, details, identity, lastNotice, uid } = await signedInDevice(server);
  const token = await identity.getToken();
  const socket = await connectSocket(server.url, { auth: { token } });
  expect((await runCommand(server, '.', 'users', 'disable', details.email)).exitCode).toBe(0);
  expect(await statusWith(token, uid)).toBe(401);
  await eventually(() => expect(socket.connected).toBe(false));
  await dispatch(signIn(details));
  expect(lastNotice()).toBe('disabled user');

  await firebaseConsole.update(uid, { disableUser: false });
  await identity.signIn(details);
  expect(await statusWith(await identity.getToken(), uid)).toBe(401);

  await firebaseConsole.update(uid, { disableUser: true });
  await runCommand(server, '.', 'users', 'enable', details.email);
  expect(await dispatch(signIn(details))).toBeUndefined();
  expect(await statusWith(await identity.getToken(), uid)).toBe(200);
});

test('a token that is malformed, expired or of another project gets 401', async () => {
  const { identity, uid } = await signedInDevice(server);
  const token = await identity.getToken();
  const altered = (claims) => {
    const payload = Buffer.from(JSON.stringify({ ...claimsOf(token), ...claims }));
    return `${token.split('.')[0]}.${payload.toString('base64url')}.`;
  };
  expect(await statusWith(altered({}), uid)).toBe(200);
  const changes = [{ exp: 1 }, { aud: 'demo-other' }, { email: undefined }];
  for (const bad of ['not-a-token', 'a.b.c', ...changes.map(altered)]) {
    expect([bad, await statusWith(bad, uid)]).toEqual([bad, 401]);
  }
});

describe('deleting the account', () => {
  test('takes the password, and erases the identity and the profile', async () => {
    const { dispatch, identity, session, uid } = await signedInDevice(server);
    const token = await identity.getToken();
    const failure = await dispatch(eraseAccount('not the right one'));
    expect(failure.fields).toEqual({ password: 'This is not your password' });
    expect(await statusWith(token, uid)).toBe(200);

    expect(await dispatch(eraseAccount(PASSWORD))).toBeUndefined();
    expect(session().status).toBe('signedOut');
    expect(await firebaseConsole.find(uid)).toBeUndefined();
    expect(
      await server.db.selectFrom('users').select('id').where('uid', '=', uid).execute(),
    ).toEqual([]);
    expect(await statusWith(token, uid)).toBe(401);
  });

  test('is refused to a token whose sign-in is over five minutes old', async () => {
    const { identity, uid } = await signedInDevice(server);
    const token = await identity.getToken();
    server.advanceClock(301_000);
    const { status, body } = await server.call(
      deleteAccount,
      { body: { password: PASSWORD } },
      token,
    );
    server.advanceClock(-301_000);
    expect([status, Object.keys(body.fields)]).toEqual([400, ['password']]);
    expect(await statusWith(token, uid)).toBe(200);
  });
});

test('with Firebase out of reach, calls get 503 and not the 401 that signs out', async () => {
  const { identity, uid, details } = await signedInDevice(server);
  const cutOff = await startTestServer({
    ...FIREBASE_SETTINGS,
    FIREBASE_AUTH_EMULATOR_HOST: `127.0.0.1:${await freePort()}`,
    LOG_LEVEL: 'silent',
  });
  try {
    const answer = await cutOff.call(getAccount, { params: { uid } }, await identity.getToken());
    expect([answer.status, answer.body.code]).toEqual([503, 'unavailable']);
    const { dispatch } = await openDevice(cutOff);
    const timers = jest.spyOn(globalThis, 'setTimeout').mock;
    expect((await dispatch(signIn(details))).code).toBe('network');
    // After a failed request the SDK leaves its 30 s time-out running, and Jest would wait for it.
    for (const { value } of timers.results) value.unref();
  } finally {
    await cutOff.stop();
  }
});
