import type { BrowserContext, Request } from 'playwright-core';
import type { Row } from '../report';
import { floorMs } from './largest-paint';
import { medianOfRuns } from './median-of-runs';
import { openFeed, openFeedAndFilter } from './open-feed';
import { openTab, type Rig } from './rig';

// The socket and the files for offline use wait for a second of calm.
const BACKGROUND_DONE_MS = 2000;

export async function measureFeed(rig: Rig): Promise<Row[]> {
  const { cold, again, hydrated, floor, screenKb, allKb } = await medianOfRuns(
    'Feed',
    rig.runs,
    async () => {
      const phone = await rig.newPhone({ isSignedIn: true });
      const { picture, ...first } = await firstVisit(rig, phone);
      const again = await returnVisit(phone);
      await phone.close();
      const other = await rig.newPhone({ isSignedIn: true });
      const hydrated = await openFeedAndFilter(await openTab(other));
      await other.close();
      return { ...first, again, hydrated, floor: await floorMs(rig, picture) };
    },
  );
  const timed = { baseline: floor, unit: 'ms' };
  return [
    { measure: 'Feed, cold cache', value: cold, ...timed, target: { atMost: 2 } },
    { measure: 'Feed, return visit', value: again, ...timed, target: { atMost: 1.5 } },
    {
      measure: 'Feed until a filter works, cold cache',
      value: hydrated,
      ...timed,
      target: { atMost: 5.5 },
    },
    { measure: 'First feed screen, all', value: screenKb, unit: 'KB', target: { atMost: 300 } },
    { measure: 'The same, with the socket and offline files', value: allKb, unit: 'KB' },
  ];
}

async function firstVisit({ link }: Rig, phone: BrowserContext) {
  const tab = await openTab(phone);
  const requests: Request[] = [];
  // Not the like: the browser sends it apart from the page, and never tells its size.
  tab.page.on('request', (request) => request.method() === 'GET' && requests.push(request));
  const bytesBefore = link.receivedBytes;
  const { ms, picture } = await openFeed(tab);
  await tab.page.locator('html:not([data-waiting])').waitFor({ state: 'attached' });
  const askedCount = requests.length;
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await link.quietFor(BACKGROUND_DONE_MS);

  // All that was asked for until the app had the page, and every picture that came without scrolling.
  const sizes = await Promise.all(
    requests
      .filter((request, at) => at < askedCount || request.resourceType() === 'image')
      .map((request) => request.sizes()),
  );
  const bytes = sizes.reduce((sum, it) => sum + it.responseHeadersSize + it.responseBodySize, 0);
  const allKb = (link.receivedBytes - bytesBefore) / 1000;
  await tab.page.close();
  return { cold: ms, screenKb: bytes / 1000, allKb, picture };
}

/** In a new tab, and with a service worker that has to start again. */
async function returnVisit(phone: BrowserContext) {
  const tab = await openTab(phone);
  await tab.devtools.send('ServiceWorker.enable');
  await tab.devtools.send('ServiceWorker.stopAllWorkers');
  return (await openFeed(tab)).ms;
}
