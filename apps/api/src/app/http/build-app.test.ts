import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { getConfig, getSession, signInWithEmail, signUpWithEmail } from '@synchronia/domain';
import { freePort, privatePostgres, scratchFolder } from '@synchronia/testing';
import { PASSWORD, signUpShopper } from '../../testing/shoppers';
import { startTestServer } from '../../testing/test-server';

const webBuildDir = join(scratchFolder(), 'web');
let postgres;
let server;

beforeAll(async () => {
  const env = { FEATURES: 'map', LINK_YOUTUBE: 'https://video.example/us', LOG_LEVEL: 'silent' };
  if (process.env.TEST_POSTGRES_URL) {
    // One of its own, because a test stops it.
    const folder = scratchFolder();
    chmodSync(folder, 0o711);
    postgres = privatePostgres(join(folder, 'postgres'), await freePort());
    postgres.start();
    env.DATABASE_URL = postgres.url;
  }
  server = await startTestServer(env, { webBuildDir });
});

afterAll(async () => {
  await server?.stop();
  postgres?.stop();
});

async function get(path, headers = {}) {
  const response = await fetch(server.url + path, { headers });
  return {
    status: response.status,
    text: await response.text(),
    ...Object.fromEntries(response.headers),
  };
}

test("the config gives anyone the operator's features and links", async () => {
  expect((await server.call(getConfig)).body).toMatchObject({
    features: ['map'],
    links: { youtube: 'https://video.example/us', terms: '/terms' },
    demo: null,
  });
  expect((await get('/terms')).text).toContain('<h1>Terms and Conditions</h1>');
});

test.each(['/', '/home'])('before the web app is built, %s says so', async (path) => {
  expect(await get(path)).toMatchObject({
    status: 503,
    text: expect.stringContaining('npm start'),
  });
});

describe('the built web app', () => {
  beforeAll(() => {
    mkdirSync(join(webBuildDir, 'assets'), { recursive: true });
    const files = {
      'index.html': 'landing',
      'shell.html': 'shell',
      'assets/app-1a2b.js': 'script',
      'assets/app-1a2b.js.br': brotliCompressSync('script'),
      '../outside.txt': 'private',
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(webBuildDir, name), text);
  });

  test.each([
    ['/', 'landing'],
    ['/home?from=a.b', 'shell'],
    ['/profile/j.otieno', 'shell'],
    ['/profile/a%5Cb%2F..%2F%25', 'shell'],
  ])('answers %s with the %s, never cached', async (path, text) => {
    expect(await get(path, { accept: 'text/html' })).toMatchObject({
      status: 200,
      text,
      'cache-control': 'no-cache',
      'content-security-policy': expect.stringContaining("script-src 'self';"),
    });
  });

  test('sends a hashed asset compressed, to be kept for good', async () => {
    expect(await get('/assets/app-1a2b.js', { 'accept-encoding': 'br' })).toMatchObject({
      text: 'script',
      'content-encoding': 'br',
      'cache-control': expect.stringContaining('immutable'),
    });
  });

  test.each([
    '/assets/old.js',
    '/sw.js',
    '/images/gone.webp',
    '/api',
    '/api/v1/x',
    '/..%2foutside.txt',
  ])('has a real 404 for %s', async (path) => {
    const { status, text } = await get(path);
    expect([status, JSON.parse(text).code]).toEqual([404, 'not-found']);
  });

  test.each(['/%00', '/%ff'])('refuses the address %s', async (path) => {
    const { status, text } = await get(path);
    expect([status, JSON.parse(text).code]).toEqual([400, 'bad-request']);
  });
});

test('/healthz answers 200', async () => {
  expect((await get('/healthz')).status).toBe(200);
});

if (process.env.TEST_POSTGRES_URL) {
  test('while PostgreSQL is away every answer is 503, and afterwards all is as before', async () => {
    const shopper = await signUpShopper(server);
    const body = { name: 'Juma', email: shopper.email, password: PASSWORD };
    postgres.stop();
    const answers = await Promise.all([
      server.call({ method: 'GET', path: '/healthz' }),
      shopper.call(getSession),
      server.call(signInWithEmail, { body }),
      server.call(signUpWithEmail, { body }),
    ]).finally(postgres.start);
    expect(answers.map(({ status, body }) => [status, body.code])).toEqual(
      Array(4).fill([503, 'unavailable']),
    );
    expect((await get('/healthz')).status).toBe(200);
    expect((await shopper.call(getSession)).body.user.id).toBe(shopper.uid);
  });
}

test('/healthz answers while a transaction holds a connection', () =>
  server.db.transaction().execute(async () => expect((await get('/healthz')).status).toBe(200)));
