import { paths, setDealLiked } from '@synchronia/domain';
import type { Tab } from './rig';

interface FirstCard {
  /** Since the navigation began. */
  ms: number;
  picture: string;
}

declare const window: { firstCard: Promise<FirstCard> };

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
