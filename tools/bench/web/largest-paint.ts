import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { paths } from '@synchronia/domain';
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

export async function measureLanding(rig: Rig): Promise<Row[]> {
  // The server's first answers are slow, and so is the browser's first tab.
  await largestPaint(rig, paths.landing);
  const { paint, floor } = await medianOfRuns('Landing', rig.runs, async () => {
    const { ms, picture } = await largestPaint(rig, paths.landing);
    return { paint: ms, floor: await floorMs(rig, picture) };
  });
  const measure = 'Landing, largest contentful paint';
  return [{ measure, value: paint, baseline: floor, unit: 'ms', target: { atMost: 1.3 } }];
}
