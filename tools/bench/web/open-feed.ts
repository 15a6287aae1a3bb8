import { messages, paths, setDealLiked } from '@synchronia/domain';
import type { Tab } from './rig';

interface FirstCard {
  /** Since the navigation began. */
  ms: number;
  picture: string;
}

declare const window: { firstCard: Promise<FirstCard>; filteredMs: Promise<number> };

export const HEART = 'article button[aria-pressed]';

/** Runs in the page. Once the first card is painted with its picture, it presses the heart. */
function pressFirstHeart(heartSelector: string) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  const find = () => document.querySelector<HTMLImageElement>('article img');

  async function press() {
    let picture = find();
    for (; !picture?.complete || !picture.naturalWidth; picture = find()) await nextFrame();
    await nextTask();
    const heart = document.querySelector(heartSelector) as HTMLElement;
    const before = heart.ariaPressed;
    const changed = new Promise((resolve) =>
      new MutationObserver(() => heart.ariaPressed !== before && resolve(null)).observe(heart, {
        attributes: true,
      }),
    );
    heart.click();
    await changed;
    return { ms: performance.now(), picture: picture.currentSrc };
  }
  window.firstCard = press();
}

/** Times the feed until its first heart has changed. It counts only if the server saves the like. */
export async function openFeed({ page }: Tab) {
  async function likeSaved() {
    const response = await page.waitForResponse(`**${setDealLiked.path}`);
    if (!response.ok()) throw new Error(`The like was refused with ${response.status()}.`);
  }
  await page.addInitScript(pressFirstHeart, HEART);
  await Promise.all([likeSaved(), page.goto(paths.home, { waitUntil: 'commit' })]);
  const card = await page.evaluate(() => window.firstCard);
  // A like changes the ranking, and the next run should meet the same feed.
  await Promise.all([likeSaved(), page.locator(HEART).first().dispatchEvent('click')]);
  return card;
}

/** Runs in the page. It presses a filter as soon as that is drawn, and waits for it to change. */
function pressFilter(label: string) {
  const find = () =>
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === label);

  async function press() {
    while (!find()) await new Promise(requestAnimationFrame);
    find()?.click();
    while (find()?.ariaPressed !== 'true') await new Promise(requestAnimationFrame);
    return performance.now();
  }
  window.filteredMs = press();
}

/** Times the feed until a filter works, for which the whole app must have taken the page over. */
export async function openFeedAndFilter({ page }: Tab) {
  await page.addInitScript(pressFilter, messages.deals.nearestFirst);
  await page.goto(paths.home, { waitUntil: 'commit' });
  // This wait has a limit, where the page's own has none.
  await page.waitForURL(/nearestFirst/, { waitUntil: 'commit' });
  return page.evaluate(() => window.filteredMs);
}
