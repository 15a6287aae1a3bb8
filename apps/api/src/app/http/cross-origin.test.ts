import { endSession, getSession, setHidden, signInWithEmail } from '@synchronia/domain';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { useTestServer } from '../../testing/test-server';
import { isOwnOrigin } from '../../platform/http/origins';

const [OWN, LISTED] = ['https://deals.example', 'https://app.example'];
const UNLISTED = ['https://other.example', 'http://app.example', `${LISTED}.other.example`, 'null'];
const server = useTestServer({ PUBLIC_URL: OWN, CORS_ORIGINS: `http://localhost:1, ${LISTED}/` });
let shopper;
let cookie;
let authorization;

beforeAll(async () => {
  shopper = await signUpShopper(server);
  [cookie, authorization] = [`synchronia_session=${shopper.token}`, `Bearer ${shopper.token}`];
});

const send = ({ method, path }, headers, body = undefined) =>
  fetch(server.url + path, {
    method,
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
const hide = (headers) => send(setHidden, headers, { isHidden: true });
const preflight = (origin) =>
  send(
    { ...setHidden, method: 'OPTIONS' },
    { origin, 'access-control-request-method': setHidden.method },
  );
const corsOf = ({ headers }) =>
  Object.fromEntries([...headers].filter(([name]) => name.startsWith('access-control-')));
const open = (extraHeaders, auth = {}) => connectSocket(server.url, { extraHeaders, auth });

describe('a listed origin', () => {
  test('may call with a token and read any answer, and is never allowed credentials', async () => {
    const readable = {
      'access-control-allow-origin': LISTED,
      'access-control-expose-headers': 'date, retry-after, x-request-id',
    };
    const asked = await preflight(LISTED);
    expect([asked.status, corsOf(asked)]).toEqual([
      204,
      {
        ...readable,
        'access-control-allow-methods': expect.stringContaining(setHidden.method),
        'access-control-allow-headers': expect.stringContaining('authorization, content-type'),
        'access-control-max-age': '7200',
      },
    ]);
    const answers = [await hide({ origin: LISTED, authorization }), await hide({ origin: LISTED })];
    expect(answers.map(({ status }) => status)).toEqual([200, 401]);
    expect(answers.map(corsOf)).toEqual([readable, readable]);
    expect(answers[0].headers.get('vary')).toMatch(/origin/i);
  });

  test('can neither use, set nor clear the cookie', async () => {
    const headers = { origin: LISTED, cookie };
    expect((await hide(headers)).status).toBe(401);
    expect((await (await send(getSession, headers)).json()).user).toBeNull();
    const credentials = { email: shopper.email, password: PASSWORD };
    for (const answer of [
      await send(signInWithEmail, headers, credentials),
      await send(endSession, headers),
    ]) {
      expect([answer.status, answer.headers.get('set-cookie')]).toEqual([200, null]);
    }
    expect((await hide({ origin: OWN, cookie })).status).toBe(200);
  });

  test('opens the socket with a token, and not with the cookie', async () => {
    expect((await open({ origin: LISTED }, { token: shopper.token })).connected).toBe(true);
    await expect(open({ origin: LISTED, cookie })).rejects.toMatchObject({ data: { status: 401 } });
  });
});

test.each(UNLISTED)('%s gets no CORS header, no write and no socket', async (origin) => {
  const answers = [
    await preflight(origin),
    await send(getSession, { origin, cookie }),
    await hide({ origin, authorization }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 200, 403]);
  expect(answers.map(corsOf)).toEqual([{}, {}, {}]);
  expect((await answers[1].json()).user).toBeNull();
  await expect(open({ origin }, { token: shopper.token })).rejects.toThrow('websocket error');
});

test('the plain http twin of an https address is not our own', () => {
  const isOwn = (origin) =>
    isOwnOrigin({ origin, host: 'deals.example' }, server.services.settings);
  expect([isOwn(OWN), isOwn('http://deals.example')]).toEqual([true, false]);
});
