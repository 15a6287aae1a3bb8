import { once } from 'node:events';
import { connect } from 'node:net';
import {
  deleteAccount,
  getAccount,
  requestPasswordReset,
  resetPassword,
  setPosition,
  signInWithEmail,
} from '@synchronia/domain';
import { eventually, linkIn } from '@synchronia/testing';
import { sql } from 'kysely';
import { readSettings } from '../settings/settings';
import { mailTo } from '../../testing/outbox';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { useTestServer } from '../../testing/test-server';

const NEW_PASSWORD = 'long rains over Kericho';
const HOME = { latitude: -1.2712345, longitude: 36.8198765 };
const POSITION = `${HOME.latitude}/${HOME.longitude}`;

let written = '';
const stderr = jest.spyOn(process.stderr, 'write').mockImplementation((text) => {
  written += text;
  return true;
});
const server = useTestServer({ LOG_LEVEL: 'debug', RATE_LIMIT: 'on' });
afterAll(() => stderr.mockRestore());

const lines = () => written.match(/^\{.*/gm).map((line) => JSON.parse(line));
const get = (path, token = '') =>
  fetch(server.url + path, { headers: { authorization: `Bearer ${token}` } });
const signIn = (email, password) => server.call(signInWithEmail, { body: { email, password } });

/** The lines that carry an answer's id. The request's own comes last. */
async function linesOf(answer) {
  const id = (await answer).headers.get('x-request-id');
  return eventually(() => {
    const found = lines().filter(({ reqId }) => reqId === id);
    expect(found.filter(({ msg }) => msg === 'request')).toHaveLength(1);
    return found;
  });
}
const lineOf = async (answer) => (await linesOf(answer)).at(-1);

test("a request has one line, under the id that it is answered and with its route's pattern", async () => {
  const answer = fetch(`${server.url}/api/v1/new-user/check-allowed-region/${POSITION}?a=b`, {
    headers: { 'x-request-id': 'chosen' },
  });
  expect(await linesOf(answer)).toEqual([
    {
      level: 'info',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      reqId: expect.stringMatching(/^[\da-f-]{36}$/),
      method: 'GET',
      route: '/api/v1/new-user/check-allowed-region/:latitude/:longitude',
      status: 200,
      ms: expect.any(Number),
      msg: 'request',
    },
  ]);
});

test('the health check and files are below the default level, unless they fail', async () => {
  const levelOf = async (path) => (await lineOf(get(path))).level;
  expect(await levelOf('/healthz')).toBe('debug');
  expect(await levelOf('/files/none.webp')).toBe('info');
  expect(await lineOf(get('/%ff'))).toMatchObject({ level: 'info', status: 400 });
});

test('a trial keeps routine requests off the terminal, and a real set-up logs them', () => {
  const levelWith = (env) => readSettings(env).requestLogLevel;
  expect(levelWith({})).toBe('debug');
  expect(levelWith({ LOG_LEVEL: 'info' })).toBe('info');
  expect(levelWith({ PUBLIC_URL: 'https://deals.example' })).toBe('info');
  expect(levelWith({ DATABASE_URL: 'postgres://db.example/deals' })).toBe('info');
});

test('a caller who hangs up still leaves a line', async () => {
  const socket = connect(server.env.PORT, '127.0.0.1');
  const head = `POST ${resetPassword.path} HTTP/1.1\r\nHost: a\r\nContent-Type: application/json`;
  socket.write(`${head}\r\nExpect: 100-continue\r\nContent-Length: 99\r\n\r\n`);
  await once(socket, 'data');
  socket.destroy();
  const abandoned = expect.objectContaining({ route: resetPassword.path, abandoned: true });
  await eventually(() => expect(lines()).toContainEqual(abandoned));
});

test('refusals are warnings that say who called, and from where', async () => {
  const shopper = await signUpShopper(server);
  const eventOf = async (answer) => {
    const { level, event, caller, address } = await lineOf(answer);
    expect(address).toBe('127.0.0.1');
    return [level, event, caller];
  };
  const expected = [
    [() => signIn(shopper.email, PASSWORD), 'info', 'signed-in', shopper.uid],
    [() => signIn(shopper.email, 'a guess'), 'warn', 'sign-in-failed'],
    [() => get('/api/v1/vouchers', 'no-token'), 'warn', 'access-denied'],
    [
      () => shopper.call(getAccount, { params: { uid: 'x' } }),
      'warn',
      'access-denied',
      shopper.uid,
    ],
    [
      () => shopper.call(deleteAccount, { body: { password: 'a guess' } }),
      'warn',
      'password-refused',
      shopper.uid,
    ],
    [
      () => server.call(resetPassword, { body: { token: 'x', password: PASSWORD } }),
      'warn',
      'link-refused',
    ],
  ];
  for (const [send, level, event, caller] of expected) {
    expect(await eventOf(send())).toEqual([level, event, caller]);
  }
  const ask = () => server.call(requestPasswordReset, { body: { email: 'nobody@example.com' } });
  await Promise.all(Array.from({ length: 10 }, ask));
  expect(await eventOf(ask())).toEqual(['warn', 'limit-hit', undefined]);
});

test('no password, token, email, name or position is logged, whatever fails', async () => {
  const shopper = await signUpShopper(server, { ...HOME, username: 'Nyokabi' });
  const { email, token } = shopper;
  const move = () => shopper.call(setPosition, { body: HOME });

  for (const [path, status] of [
    [`/api/v1/deals/6000/${POSITION}?category=All`, 200],
    [`/api/v1/new-user/check-allowed-region/${POSITION}`, 200],
    [`/api/v1/deals/far/${POSITION}?email=${email}`, 400],
    [`/api/v1/nothing/${POSITION}?token=${token}`, 404],
    [`/api/v1/deals/%ff/${POSITION}`, 400],
    [`/files/${email}/${POSITION}`, 404],
  ]) {
    expect(await lineOf(get(path, token))).toMatchObject({ status });
  }

  // The first fault's `detail` is the whole row, and the second's message quotes a value.
  for (const [check, err] of [
    [
      'latitude > 0',
      { code: '23514', constraint: 'fault', message: expect.stringContaining('"users"') },
    ],
    ['username::integer > 0', { code: '22P02', stack: expect.stringMatching(/^at /) }],
  ]) {
    await sql
      .raw(`alter table users add constraint fault check (${check}) not valid`)
      .execute(server.db);
    expect(await linesOf(move())).toMatchObject([{ level: 'error', err }, { status: 500 }]);
    await sql`alter table users drop constraint fault`.execute(server.db);
  }

  const refusal = Object.assign(new Error(`550 <${email}>: no such user`), { rejected: [email] });
  jest.spyOn(server.services.mailer, 'send').mockRejectedValueOnce(refusal);
  const askForLink = () => server.call(requestPasswordReset, { body: { email } });
  await askForLink();
  expect(written).toContain('550 <[hidden]>: no such user');

  await askForLink();
  const linkTokens = (await mailTo(server, email)).map((mail) => linkIn(mail).hash.slice(1));
  await server.call(resetPassword, { body: { token: linkTokens[1], password: NEW_PASSWORD } });
  await signIn(email, PASSWORD);
  const session = (await signIn(email, NEW_PASSWORD)).body.token;
  const deletion = server.call(deleteAccount, { body: { password: NEW_PASSWORD } }, session);
  expect(await lineOf(deletion)).toMatchObject({ event: 'account-deleted', caller: shopper.uid });

  const secrets = [PASSWORD, NEW_PASSWORD, token, session, ...linkTokens, email, 'Nyokabi'];
  for (const secret of [...secrets, '1.2712', '36.8198']) expect(written).not.toContain(secret);
});

test.each([
  [
    'No route for /deals/6000/-1.27123/36.81987?q=chai',
    'No route for /deals/6000/[hidden]/[hidden]?[hidden]',
  ],
  ['Cannot reach postgres://deals:hunter2@db.example/deals', 'Cannot reach [hidden]'],
  ['Unknown session Zk3vQ8mW1xYb7RtLp0NcHs5E', 'Unknown session [hidden]'],
  ['connect ECONNREFUSED 10.0.100.200:5432', 'connect ECONNREFUSED 10.0.100.200:5432'],
  ['group_members_group_id_seat_key', 'group_members_group_id_seat_key'],
])("a library's message %j is logged as %j", (text, logged) => {
  const err = new Error(text, { cause: new Error(text) });
  server.services.log.warn({ err, req: { url: text }, res: { url: text } }, text);
  const { time, ...line } = lines().at(-1);
  const error = { type: 'Error', message: logged, stack: expect.stringMatching(/^at /) };
  expect(line).toEqual({ level: 'warn', msg: logged, err: { ...error, cause: error } });
  expect(Date.parse(time)).not.toBeNaN();
});
