// Fails on purpose, for `evidence.test.ts`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, startServer } from '@synchronia/testing';
import { keepLog } from '../../../apps/api/src/testing/kept-log';
import { launchChromium } from '../../browser/launch-chromium';

const product = scratchFolder();
mkdirSync(join(product, 'dist/apps/api'), { recursive: true });
writeFileSync(
  join(product, 'dist/apps/api/main.js'),
  `console.error('a warning'); console.log('is ready'); setTimeout(() => {}, 60_000);`,
);
let browser;

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

describe('a shop', () => {
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

  test('passes', async () => {
    const log = keepLog({ PORT: '1', LOG_LEVEL: 'error' });
    log.end();
    expect(log.env.LOG_LEVEL).toBe('debug');
  });

  test('fails', async () => {
    for (const colour of ['#f00', '#00f']) {
      await (await browser.newPage()).setContent(`<body style="background: ${colour}">`);
    }
    keepLog({ PORT: '2', LOG_LEVEL: 'error' }).write('{"level":"info","msg":"a request"}\n');
    const server = await startServer({ product, settings: { DATA_DIR: product } }, 3);
    await server.stop('SIGKILL');
    expect(server.isRunning()).toBe(true);
  });
});
