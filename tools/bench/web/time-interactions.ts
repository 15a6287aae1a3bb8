import { setTimeout as sleep } from 'node:timers/promises';
import { messages } from '@synchronia/domain';
import type { Locator, Page } from 'playwright-core';
import { HEART } from './open-feed';

const TAPS = 6;
const SCROLL_STEPS = 10;
const SCROLL_STEP_PX = 600;
// Short, so that what one interaction leaves to do delays the next.
const PAUSE_MS = 150;

interface Sample {
  ms: number;
  elements: number;
}

declare const window: Window & { onSample?(sample: Sample): void; sample: Promise<Sample> };

/** Runs in the page. It times each input until the frame that shows its outcome has been painted. */
export function watchInteractions() {
  const nextFrame = () => new Promise(requestAnimationFrame);
  async function report(since: number, isShown: () => unknown) {
    if (!window.onSample) return;
    do await nextFrame();
    while (!isShown());
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const ms = performance.now() - since;
      window.onSample?.({ ms, elements: document.getElementsByTagName('*').length });
      window.onSample = undefined;
    };
    port2.postMessage(null);
  }
  const hasCardInView = () =>
    [0.4, 0.5].some((at) => document.elementFromPoint(180, innerHeight * at)?.closest('article'));

  let pressed: { at: number; before: string | null | undefined };
  let offset = 0;
  const buttonOf = ({ target }: Event) => (target as Element).closest('button');
  addEventListener('pointerdown', (event) => {
    pressed = { at: event.timeStamp, before: buttonOf(event)?.ariaPressed };
  });
  addEventListener(
    'click',
    (event) => {
      const button = buttonOf(event);
      void report(pressed.at, () => button?.ariaPressed !== pressed.before);
    },
    true,
  );
  addEventListener('scrollend', () => (offset = scrollY));
  addEventListener('wheel', ({ timeStamp }) => {
    const before = offset;
    void report(timeStamp, () => scrollY !== before && hasCardInView());
  });
}

async function repeat(page: Page, times: number, act: (index: number) => Promise<void>) {
  const samples: Sample[] = [];
  while (samples.length < times) {
    await page.evaluate(() => {
      window.sample = new Promise((resolve) => (window.onSample = resolve));
    });
    await act(samples.length);
    samples.push(await page.evaluate(() => window.sample));
    await sleep(PAUSE_MS);
  }
  return {
    mean: samples.reduce((sum, { ms }) => sum + ms, 0) / times,
    slowest: Math.max(...samples.map(({ ms }) => ms)),
    elements: Math.max(...samples.map(({ elements }) => elements)),
  };
}

async function tapRepeatedly(page: Page, button: Locator) {
  await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await sleep(500);
  const box = await button.boundingBox();
  if (!box) throw new Error('The button to tap is not on the page.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return repeat(page, TAPS, () => page.touchscreen.tap(x, y));
}

/** Scrolls and likes from `startPx` on, and filters at the top. It leaves the feed as it was. */
export async function timeInteractions(page: Page, startPx: number) {
  await page.evaluate((top) => scrollTo(0, top), startPx);
  await sleep(1000);
  await page.mouse.move(180, 400);
  const scroll = await repeat(page, SCROLL_STEPS, () => page.mouse.wheel(0, SCROLL_STEP_PX));

  const label = await page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].find((it) => it.getBoundingClientRect().top > 0)
        ?.ariaLabel,
    HEART,
  );
  const like = await tapRepeatedly(page, page.getByLabel(label ?? '', { exact: true }).first());
  const chip = page.getByRole('button', { name: messages.deals.nearestFirst, exact: true });
  return { scroll, like, filter: await tapRepeatedly(page, chip) };
}
