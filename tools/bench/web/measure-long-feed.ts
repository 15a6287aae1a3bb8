import { paths } from '@synchronia/domain';
import type { Row } from '../report';
import { importDeals } from './import-deals';
import { medianOfRuns } from './median-of-runs';
import { openTab, type Rig } from './rig';
import { timeBlanks } from './time-blanks';
import { timeInteractions, watchInteractions } from './time-interactions';

const [FEW, MANY] = [20, 1000];
const TAP_TARGET = { atMost: 100 };
const BLANK_TARGET = { atMost: 200 };
const FEED_PAGE = /\/deals\/\d+\//;

export async function measureLongFeed(rig: Rig): Promise<Row[]> {
  await importDeals(rig, MANY);
  const [few, many] = [await loadCards(rig, FEW), await loadCards(rig, MANY)];
  const it = await medianOfRuns('Long feed', rig.runs, async () => {
    const [base, long] = [await few.interactions(), await many.interactions()];
    const blanks = await many.blanks();
    return {
      like: long.like.mean,
      likeBase: base.like.mean,
      filter: long.filter.mean,
      filterBase: base.filter.mean,
      scroll: long.scroll.mean,
      scrollBase: base.scroll.mean,
      slowest: long.scroll.slowest,
      slowestBase: base.scroll.slowest,
      elements: Math.max(long.scroll.elements, long.like.elements, long.filter.elements),
      elementsBase: base.like.elements,
      ...blanks,
    };
  });
  const row = (name: string, value: number, baseline: number) => ({
    measure: `${name}, 1,000 cards against 20`,
    value,
    baseline,
    unit: 'ms',
  });
  const target = { atMost: 1.5 };
  const worst = (measure: string, ...times: number[]) => ({
    measure,
    value: Math.max(...times),
    unit: 'ms',
  });
  return [
    { ...worst('Like, tap to painted result', it.like, it.likeBase), target: TAP_TARGET },
    { ...worst('Filter, tap to painted result', it.filter, it.filterBase), target: TAP_TARGET },
    { ...worst('Longest blank in a fast scroll', it.fling, it.jump), target: BLANK_TARGET },
    { ...row('Like', it.like, it.likeBase), target },
    { ...row('Filter', it.filter, it.filterBase), target },
    { ...row('Scroll', it.scroll, it.scrollBase), target },
    row('Slowest scroll step', it.slowest, it.slowestBase),
    { ...row('Elements', it.elements, it.elementsBase), unit: '', target: { atMost: 3 } },
  ];
}

/** Scrolls a feed, at full speed, until it has `count` cards. The result times runs in it. */
async function loadCards(rig: Rig, count: number) {
  const tab = await openTab(await rig.newPhone({ isSignedIn: true }));
  const { page, slowCpu } = tab;
  const loaded = new Set<string>();
  page.on('response', async (response) => {
    if (!FEED_PAGE.test(response.url()) || response.url().includes('nearestFirst')) return;
    const { deals } = (await response.json()) as { deals: { _id: string }[] };
    for (const { _id } of deals) loaded.add(_id);
  });
  await slowCpu(false);
  rig.link.isSlow = false;
  await page.addInitScript(watchInteractions);
  await page.goto(paths.home);
  await page.getByRole('article').first().waitFor();
  await rig.link.quietFor(2000);
  // The first cards may have come with the page, and not in an answer of their own.
  for (const heart of await page.locator('[data-like]').all())
    loaded.add((await heart.getAttribute('data-like')) ?? '');
  const height = () => page.evaluate(() => document.body.scrollHeight);
  while (loaded.size < count) {
    const before = await height();
    await page.evaluate((bottom) => scrollTo(0, bottom), before);
    await page.waitForFunction((old) => document.body.scrollHeight > old + 1000, before);
  }
  await rig.link.quietFor(500);
  rig.link.isSlow = true;
  const [startPx, cards] = [count === FEW ? 0 : (await height()) / 2, loaded.size];
  console.error(`Loaded ${cards} cards`);

  // Untimed, so that the short feed's code is as warm as the long one's.
  await timeInteractions(page, startPx);
  async function slowly<Times>(time: () => Promise<Times>) {
    await slowCpu(true);
    const times = await time();
    await slowCpu(false);
    if (loaded.size !== cards) throw new Error(`The feed of ${cards} grew to ${loaded.size}.`);
    return times;
  }
  return {
    interactions: () => slowly(() => timeInteractions(page, startPx)),
    blanks: () => slowly(() => timeBlanks(tab, startPx)),
  };
}
