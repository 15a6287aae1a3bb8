import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import serveFiles from '@fastify/static';
import fastify from 'fastify';
import { fromRoot } from '../../bootstrap/workspace.mjs';
import { launchChromium } from '../../browser/launch-chromium';
import { NAIROBI } from '../../soak/rig/deal-sheets';

const SCREENSHOTS = fromRoot('tmp/mobile-example');

/** Serves the example's web build from `root` at `url`, and opens it on a screen of 360 px. */
export async function openExample(root: string, url: string) {
  // From the browser's cache they open with no network, as an installed app's files do.
  const files = fastify().register(serveFiles, { root, maxAge: '1h' });
  await files.listen({ host: '127.0.0.1', port: Number(new URL(url).port) });
  const browser = await launchChromium();
  const context = await browser.newContext({
    viewport: { width: 360, height: 720 },
    geolocation: { latitude: NAIROBI.latitude, longitude: NAIROBI.longitude },
    permissions: ['geolocation'],
    locale: 'en-KE',
  });
  const page = await context.newPage();
  const crashes: string[] = [];
  let openSockets = 0;
  page.on('pageerror', ({ message }) => crashes.push(message));
  page.on('websocket', (socket) => {
    openSockets++;
    socket.on('close', () => openSockets--);
  });
  await page.goto(url);
  mkdirSync(SCREENSHOTS, { recursive: true });

  return {
    page,
    crashes,
    countSockets: () => openSockets,
    setOffline: (isOffline: boolean) => context.setOffline(isOffline),
    photograph: (name: string) => page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) }),
    /** react-native-web's `AppState` follows the page's visibility, which Playwright holds on. */
    setInFront: (isInFront: boolean) =>
      page.evaluate(
        (value) => {
          Object.defineProperty(document, 'visibilityState', { value, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        },
        isInFront ? 'visible' : 'hidden',
      ),
    async relaunch() {
      await page.goto('about:blank');
      await page.goto(url);
    },
    close: () => browser.close().then(() => files.close()),
  };
}
