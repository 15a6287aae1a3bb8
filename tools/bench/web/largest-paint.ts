import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DEFAULT_FILTERS,
  FALLBACK_COORDINATES,
  feedRequest,
  listPublicDeals,
  paths,
} from '@synchronia/domain';
import { callServer } from '@synchronia/domain/client';
import type { Row } from '../report';
import { medianOfRuns } from './median-of-runs';
import { openTab, type Rig } from './rig';

/** A visitor's first load of `path`: when its largest paint came, and of which picture. */
async function largestPaint(rig: Rig, path: string) {
  const phone = await rig.newPhone({ isSignedIn: false });
  const { page } = await openTab(phone);
  // Playwright's waits run scripts in the page, so none begins until the page has loaded.
  await page.goto(path, { waitUntil: 'networkidle' });
  const paint = await page.evaluate(
    () =>
      new Promise<{ ms: number; picture: string }>((resolve) =>
        new PerformanceObserver((list) => {
          const last = list.getEntries().at(-1) as LargestContentfulPaint;
          resolve({ ms: last.startTime, picture: last.url });
        }).observe({ type: 'largest-contentful-paint', buffered: true }),
      ),
  );
  await phone.close();
  // Its process takes a moment to end, on a processor that the next tab needs.
  await sleep(200);
  return paint;
}

/** The baseline: a static page of the same server that holds only `picture`, with a cold cache. */
export async function floorMs(rig: Rig, picture: string) {
  if (!picture) throw new Error('The largest paint is not a picture, so it has no floor.');
  const file = join(rig.server.folder, 'dist/apps/web/floor.html');
  const head = '<!doctype html><meta name="viewport" content="width=device-width">';
  writeFileSync(file, `${head}<img src="${picture}" width="328" fetchpriority="high">`);
  return (await largestPaint(rig, '/floor.html')).ms;
}

async function measurePage(rig: Rig, name: string, path: string, atMost: number): Promise<Row> {
  // The server's first answers are slow, and so is the browser's first tab.
  await largestPaint(rig, path);
  const { paint, floor } = await medianOfRuns(name, rig.runs, async () => {
    const { ms, picture } = await largestPaint(rig, path);
    return { paint: ms, floor: await floorMs(rig, picture) };
  });
  const measure = `${name}, largest contentful paint`;
  return { measure, value: paint, baseline: floor, unit: 'ms', target: { atMost } };
}

export const measureLanding = async (rig: Rig) => [
  await measurePage(rig, 'Landing', paths.landing, 1.15),
];

export async function measurePublicPages(rig: Rig): Promise<Row[]> {
  const connection = { baseUrl: `http://127.0.0.1:${rig.server.port}` };
  const request = feedRequest(FALLBACK_COORDINATES, { ...DEFAULT_FILTERS, distanceMetres: 25_000 });
  const { deals } = await callServer(listPublicDeals, request, connection);
  const pages = deals.map(({ _id }) => paths.sharedDeal(_id));
  const sizes = [];
  for (const path of pages) {
    const { headers } = await fetch(connection.baseUrl + path, {
      headers: { 'accept-encoding': 'gzip' },
    });
    sizes.push(Number(headers.get('content-length')) / 1000);
  }
  const heaviest = Math.max(...sizes);
  return [
    await measurePage(rig, 'Public feed', paths.areaDeals('nairobi'), 1.5),
    await measurePage(rig, 'Public deal', pages[sizes.indexOf(heaviest)] ?? '', 1.5),
    {
      measure: `Public deal's HTML, gzip, heaviest of ${sizes.length}`,
      value: heaviest,
      unit: 'KB',
      target: { atMost: 15 },
    },
  ];
}
