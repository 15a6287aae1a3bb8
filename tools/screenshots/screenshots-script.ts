// Retakes the landing page's feature pictures and the docs' screenshots from the running app.
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FALLBACK_COORDINATES, messages, paths } from '@synchronia/domain';
import { businessMessages } from '@synchronia/domain/business';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { launchChromium } from '../browser/launch-chromium';
import { startDemoServer } from './demo-server';
import { type Shot, SHOTS } from './shots';

const browser = await launchChromium({ isWhole: true });
const server = await startDemoServer();
let ownersDevice: ReturnType<typeof joinAsOwner> | undefined;
try {
  for (const shot of SHOTS) await take(shot);
} finally {
  await browser.close();
  await server.stop();
}

async function take({ file, path, width, height, scale, scheme, isOwners, prepare }: Shot) {
  const page = await browser.newPage({
    storageState: isOwners ? await (ownersDevice ??= joinAsOwner()) : undefined,
    baseURL: server.url,
    viewport: { width, height },
    deviceScaleFactor: scale,
    colorScheme: scheme,
    reducedMotion: 'reduce',
    geolocation: FALLBACK_COORDINATES,
    permissions: ['geolocation'],
  });
  if (!isOwners) await tryDemo(page);
  await page.goto(path, { waitUntil: 'networkidle' });
  await prepare?.(page);
  await page.waitForFunction(() => {
    const inView = [...document.images].filter(
      (image) => image.checkVisibility() && image.y < innerHeight && image.x < innerWidth,
    );
    return (
      !document.querySelector('[role=status][aria-label]') &&
      inView.every((image) => image.complete)
    );
  });

  await mkdir(dirname(fromRoot(file)), { recursive: true });
  const screenshot = await page.screenshot({ animations: 'disabled' });
  await sharp(screenshot).webp({ quality: 78, effort: 6 }).toFile(fromRoot(file));
  await page.close();
  console.log(file);
}

async function tryDemo(page: Page) {
  await page.goto(paths.login);
  await page.getByRole('button', { name: messages.auth.tryDemo }).click();
  await page.getByRole('article').first().waitFor();
  await page.waitForURL(paths.home);
}

/** The link works once, so every shot starts from this device's cookies. */
async function joinAsOwner() {
  const page = await browser.newPage();
  await page.goto(/Demo owner: (\S+)/.exec(server.output.stdout)?.[1] ?? '');
  await page.getByRole('button', { name: businessMessages.staff.join }).click();
  await page.getByRole('navigation').waitFor();
  return page.context().storageState();
}
