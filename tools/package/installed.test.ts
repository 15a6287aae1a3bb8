import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { listNearbyDeals, signInWithEmail, startStaffSession } from '@synchronia/domain';
import { answerOf, apiClient, freePort, waitUntil } from '@synchronia/testing';

const modules = join(process.env.TEST_INSTALL_DIR, 'node_modules');
const readJson = (path) => JSON.parse(readFileSync(join(modules, path), 'utf8'));
const manifest = readJson('synchronia/package.json');

test('the install brings no build tool, and no library that is bundled for the browser', () => {
  const installed = Object.keys(readJson('.package-lock.json').packages).map((path) =>
    path.split('node_modules/').at(-1),
  );
  expect(installed).toContain('fastify');
  const tools = ['nx', 'vite', 'rolldown', 'esbuild', 'typescript', 'tsx', 'jest', 'cypress'];
  const bundled = ['react', '@mui/material', '@reduxjs/toolkit', 'firebase', 'leaflet', 'swiper'];
  expect(installed.filter((name) => [...tools, ...bundled].includes(name))).toEqual([]);
});

test('the dependencies are exactly what the server loads, on demand too', () => {
  const build = join(modules, 'synchronia/dist/apps/api');
  const code = readdirSync(build, { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(build, file), 'utf8'))
    .join('\n');
  const imports =
    /(?:^import (?:.* from )?|\bimport\(|\)\.resolve\()"((?:@[\w-]+\/)?\w[\w.-]*)["/]/gm;
  const loaded = new Set([...code.matchAll(imports)].map(([, name]) => name));
  const heldForNode20 = ['@firebase/database-types', 'light-my-request'];
  expect([...loaded, ...heldForNode20].sort()).toEqual(Object.keys(manifest.dependencies).sort());
});

describe('`synchronia serve`, in another folder', () => {
  const command = join(modules, '.bin/synchronia');
  const cwd = join(process.env.TEST_INSTALL_DIR, 'shop');
  let server, env, url;
  let stdout = '';

  beforeAll(async () => {
    mkdirSync(cwd);
    const PORT = String(await freePort());
    url = `http://127.0.0.1:${PORT}`;
    env = { PATH: process.env.PATH, PORT, MAP_TILE_URL: 'none', LOG_LEVEL: 'warn' };
    server = spawn(command, ['serve'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
    server.stdout.on('data', (text) => (stdout += text));
    const hasSettled = () => stdout.includes('Demo login') || server.exitCode !== null;
    await waitUntil('the server is ready', hasSettled, 110_000);
    expect(stdout).toContain(`is ready at ${url}`);
  });

  afterAll(async () => {
    if (server.kill()) await once(server, 'exit');
  });

  async function get(path, type) {
    const response = await fetch(new URL(path, url));
    expect(response.status).toBe(200);
    expect(response.headers.get('content-type')).toMatch(type);
    return response.text();
  }

  test('serves the landing page, the app, and their scripts', async () => {
    expect(await get('/', 'text/html')).toContain('<h1');
    for (const page of ['/', '/login']) {
      const [script] = (await get(page, 'text/html')).match(/\/assets\/[\w.-]+\.js/);
      await get(script, 'javascript');
    }
  });

  test('draws the public pages: an area, a deal and its business', async () => {
    const [deal] = (await get('/deals/nairobi', 'text/html')).match(/(?<=href=")\/d\/[\w-]+/);
    const [business] = (await get(deal, 'text/html')).match(/(?<=href=")\/b\/[\w-]+/);
    expect(await get(business, 'text/html')).toContain('<h1');
  });

  test("serves the back office, which the demo owner's and operator's links open", async () => {
    for (const role of ['owner', 'operator']) {
      const link = new URL(stdout.match(new RegExp(`Demo ${role}: (\\S+)`))[1]);
      await get(
        (await get(link.pathname, 'text/html')).match(/\/biz\/assets\/[\w.-]+\.js/)[0],
        'javascript',
      );
      const body = { token: link.hash.slice(1) };
      expect(await answerOf(apiClient(url).call(startStaffSession, { body }))).toMatchObject({
        role,
      });
    }
    const { start_url: start, icons } = JSON.parse(await get('/biz/manifest.webmanifest', 'json'));
    await get(start, 'text/html');
    for (const { src } of icons) await get(src, 'image/png');
  });

  test('brings the Debian recipe, whose drill restores a backup and refuses a damaged one', async () => {
    const backups = join(cwd, 'backups');
    mkdirSync(backups);
    const scripts = join(modules, 'synchronia/tools/deploy/debian');
    const tools = {
      PATH: `${join(modules, '.bin')}:${env.PATH}`,
      SYNCHRONIA_MAIN: command,
      DRILL_PORT: String(await freePort()),
    };
    const run = (name) =>
      promisify(execFile)('sh', [join(scripts, name), backups], { cwd, env: { ...env, ...tools } });
    const old = join(backups, '2020-01-01.zip');
    writeFileSync(old, '');
    utimesSync(old, 0, 0);
    await expect(run('drill.sh')).rejects.toThrow('no backup from the last two days');

    await run('back-up.sh');
    const [kept, ...others] = readdirSync(backups);
    expect([kept, others]).toEqual([expect.not.stringContaining('2020'), []]);
    expect((await run('drill.sh')).stdout).toContain('The drill passed');
    truncateSync(join(backups, kept), 1000);
    await expect(run('drill.sh')).rejects.toThrow(/damaged|not a/);
  }, 240_000);

  test('signs in the demo user, whose feed has deals with pictures', async () => {
    const [, email, password] = stdout.match(/Demo login: (\S+) \/ (\S+)/);
    const { call } = apiClient(url);
    const { token } = await answerOf(call(signInWithEmail, { body: { email, password } }));
    const params = { distance: 6000, latitude: -1.2864, longitude: 36.8172 };
    const { deals } = await answerOf(call(listNearbyDeals, { params }, token));
    expect(deals.length).toBeGreaterThan(0);
    for (const deal of deals) await get(deal.images[0].url, 'image/');
  });

  test("keeps its data in the caller's folder, where other commands find it", () => {
    expect(existsSync(join(cwd, 'data/database'))).toBe(true);
    expect(existsSync(join(modules, 'synchronia/data'))).toBe(false);
    expect(execFileSync(command, ['doctor'], { cwd, env, encoding: 'utf8' })).toMatch(
      /ok +Web app/,
    );
  });
});
