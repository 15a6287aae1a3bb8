// Retakes the landing page's feature pictures and the README's screenshots from the running app.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FALLBACK_COORDINATES, messages, paths } from '@synchronia/domain';
import sharp from 'sharp';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { launchChromium } from '../browser/launch-chromium';
import { startDemoServer } from './demo-server';
import { type Shot, SHOTS } from './shots';

const browser = await launchChromium();
const server = await startDemoServer();
try {
  for (const shot of SHOTS) await take(shot);
} finally {
  await browser.close();
  await server.stop();
}

async function take({ file, path, width, height, scale, scheme, prepare }: Shot) {
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme: scheme,
    reducedMotion: 'reduce',
    geolocation: FALLBACK_COORDINATES,
    permissions: ['geolocation'],
  });
  await page.goto(paths.login);
  await page.getByRole('button', { name: messages.auth.tryDemo }).click();
  await page.getByRole('article').first().waitFor();
  await page.waitForURL(paths.home);

  await page.goto(path, { waitUntil: 'networkidle' });
  await prepare?.(page);
  await page.waitForFunction(() => {
    const inView = [...document.images].filter(
      (image) => image.y < innerHeight && image.x < innerWidth,
    );
    return !document.querySelector('[role=status]') && inView.every((image) => image.complete);
  });

  await mkdir(dirname(fromRoot(file)), { recursive: true });
  const screenshot = await page.screenshot({ animations: 'disabled' });
  await sharp(screenshot).webp({ quality: 78, effort: 6 }).toFile(fromRoot(file));
  await page.close();
  console.log(file);
}
