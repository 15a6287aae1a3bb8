import { FALLBACK_COORDINATES, messages, paths } from '@synchronia/domain';
import type { BrowserContext } from 'playwright-core';
import { launchChromium } from '../../browser/launch-chromium';
import { startDemoServer } from '../../screenshots/demo-server';
import { openSlowLink } from './slow-link';

const LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const CPU_SLOWDOWN = 4;
const PHONE = {
  viewport: { width: 360, height: 800 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  geolocation: FALLBACK_COORDINATES,
  permissions: ['geolocation'],
};

export type Rig = Awaited<ReturnType<typeof startRig>>;
export type Tab = Awaited<ReturnType<typeof openTab>>;

/** The production build with the demo, and a phone that reaches it over a slow link. */
export async function startRig(runs: number) {
  const browser = await launchChromium({ isWhole: true });
  const link = await openSlowLink(LINK);
  const server = await startDemoServer({ DEMO: '1', PUBLIC_URL: link.url, MAP_TILE_URL: 'none' });
  link.targetPort = server.port;
  const options = { ...PHONE, baseURL: link.url };
  let session: ReturnType<typeof signIn> | undefined;

  async function signIn() {
    const page = await browser.newPage(options);
    await page.goto(paths.login);
    await page.getByRole('button', { name: messages.auth.tryDemo }).click();
    await page.waitForURL(paths.home);
    await page.getByRole('article').first().waitFor();
    const storageState = await page.context().storageState();
    await page.close();
    return storageState;
  }

  return {
    runs,
    link,
    server,
    /** Nothing is in its cache, and it has no service worker. */
    newPhone: async ({ isSignedIn }: { isSignedIn: boolean }) =>
      browser.newContext({
        ...options,
        storageState: isSignedIn ? await (session ??= signIn()) : undefined,
      }),
    async stop() {
      await browser.close();
      link.close();
      await server.stop();
    },
  };
}

/** A tab whose processor is slowed down. */
export async function openTab(phone: BrowserContext) {
  const page = await phone.newPage();
  // tsx wraps each named function in a call to this, also in those that are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  const devtools = await phone.newCDPSession(page);
  const slowCpu = (isSlow: boolean) =>
    devtools.send('Emulation.setCPUThrottlingRate', { rate: isSlow ? CPU_SLOWDOWN : 1 });
  await slowCpu(true);
  return { page, devtools, slowCpu };
}
