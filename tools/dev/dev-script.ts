import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { freePort } from '@synchronia/testing';
import { createServer } from 'vite';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';

const SERVER_PATHS = [
  '/api/',
  '/healthz',
  '/terms',
  '/privacy',
  '/socket.io/',
  '^/deals/?$',
  '^.*/preview\\.jpg$',
  '/sitemap.xml',
  '/robots.txt',
];

const envFile = existsSync('.env') ? readFileSync('.env', 'utf8').replace(/^\uFEFF/, '') : '';
const settings: NodeJS.ProcessEnv = { ...parseEnv(envFile), ...process.env };
const host = settings.HOST || '127.0.0.1';
const port = Number(settings.PORT || 3000);
const serverPort = await freePort();

// Vite takes the public port, and hands the server's paths to a server that restarts on change.
const target = `http://127.0.0.1:${serverPort}`;
const proxy = Object.fromEntries(SERVER_PATHS.map((path) => [path, { target, ws: true }]));
const backOfficePort = await freePort();
const backOffice = await createServer({
  configFile: fromRoot('apps/backoffice/vite.config.ts'),
  clearScreen: false,
  server: { host: '127.0.0.1', port: backOfficePort, strictPort: true },
});
await backOffice.listen();
const toBackOffice = { target: `http://127.0.0.1:${backOfficePort}`, ws: true };
const vite = await createServer({
  configFile: fromRoot('apps/web/vite.config.ts'),
  clearScreen: false,
  server: {
    host,
    port,
    strictPort: true,
    proxy: {
      ...proxy,
      '/biz/': toBackOffice,
      '/ops/': { ...toBackOffice, rewrite: () => '/biz/console.html' },
    },
  },
});
await vite.listen().catch(async (error: Error) => {
  await Promise.all([vite.close(), backOffice.close()]);
  throw new SetupError(`${error.message}. Set PORT to use another.`);
});

const watch = ['watch', '--clear-screen=false', '--tsconfig=apps/api/tsconfig.json'];
const exitedWell = await runInstalled(
  'tsx/dist/cli.mjs',
  [...watch, 'apps/api/src/main.ts', 'serve'],
  {
    env: {
      HOST: '127.0.0.1',
      PORT: String(serverPort),
      PUBLIC_URL: settings.PUBLIC_URL || vite.resolvedUrls?.local[0],
      // A PUBLIC_URL alone would turn the demo off.
      DEMO: settings.DEMO || (settings.DATABASE_URL || settings.PUBLIC_URL ? '0' : '1'),
    },
  },
);
await Promise.all([vite.close(), backOffice.close()]);
process.exitCode = exitedWell ? 0 : 1;
