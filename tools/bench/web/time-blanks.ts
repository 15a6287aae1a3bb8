import { setTimeout as sleep } from 'node:timers/promises';
import type { Tab } from './rig';

const FLING = { screens: 20, screensPerSecond: 10 };
const JUMP_SCREENS = 100;
const SETTLE_MS = 1000;

declare const window: Window & { endWatch(): Promise<number> };

/**
 * Runs in the page, until `endWatch` gives the longest blank. The screen scrolls on while the page
 * is busy, so a blank counts from the frame before the one that finds it, until a card is painted.
 */
function watchBlanks() {
  const hasCardInView = () =>
    [...document.querySelectorAll('article')].some((card) => {
      const { top, bottom } = card.getBoundingClientRect();
      return bottom > innerHeight * 0.1 && top < innerHeight * 0.9;
    });
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  let lastFrameAt = performance.now();
  let blankSince: number | undefined;
  let longestMs = 0;
  let isEnding = false;

  function lookForBlank() {
    if (!hasCardInView()) blankSince ??= lastFrameAt;
  }
  async function watch() {
    while (!isEnding || blankSince !== undefined) {
      await new Promise(requestAnimationFrame);
      lookForBlank();
      lastFrameAt = performance.now();
      if (blankSince === undefined || !hasCardInView()) continue;
      const since = blankSince;
      blankSince = undefined;
      await painted();
      longestMs = Math.max(longestMs, performance.now() - since);
    }
  }
  // Ahead of the app's own listeners, which may draw cards before the next frame.
  addEventListener('scroll', lookForBlank, true);
  const watching = watch();
  window.endWatch = async () => {
    isEnding = true;
    await watching;
    removeEventListener('scroll', lookForBlank, true);
    return longestMs;
  };
}

/** The longest time with no card on the screen: in a fling from `startPx`, and after a jump on. */
export async function timeBlanks({ page, devtools }: Tab, startPx: number) {
  async function longestBlank(move: () => Promise<unknown>) {
    await sleep(SETTLE_MS);
    await page.evaluate(watchBlanks);
    await move();
    await sleep(SETTLE_MS);
    return page.evaluate(() => window.endWatch());
  }

  await page.evaluate((top) => scrollTo(0, top), startPx);
  await sleep(SETTLE_MS);
  const screenPx = await page.evaluate(() => innerHeight);
  const fling = await longestBlank(() =>
    devtools.send('Input.synthesizeScrollGesture', {
      // Beside the cards, since a finger hovers over none.
      x: 8,
      y: 400,
      yDistance: -FLING.screens * screenPx,
      speed: FLING.screensPerSecond * screenPx,
      gestureSourceType: 'mouse',
    }),
  );
  const flungPx = (await page.evaluate(() => scrollY)) - startPx;
  if (flungPx < (FLING.screens - 1) * screenPx) throw new Error(`The fling went ${flungPx} px.`);
  const jump = await longestBlank(() =>
    page.evaluate((byPx) => scrollBy(0, byPx), JUMP_SCREENS * screenPx),
  );
  return { fling, jump };
}
