import { createRequire } from 'node:module';
import type { Browser } from 'playwright-core';
import {
  draw,
  dropDebugAids,
  dropPlaceholders,
  examine,
  type Globals,
  settle,
  trackShortTimers,
} from './in-page';

const AXE_SCRIPT = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
/** Shown while the toolbar is set, since that draws the present story again. */
const PLAIN_STORY = 'faults-faulty--default';

/** One load of Storybook's preview at a phone's width, which then shows story after story. */
export async function openViewer(browser: Browser, origin: string) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 740 },
    // By this name Storybook ends each animation at once, in place of waiting for it.
    userAgent: 'StorybookTestRunner',
  });
  let errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`It throws: ${error.message}`));
  page.on('console', (line) => {
    if (line.type() === 'error') errors.push(`It logs: ${line.text()}`);
  });
  page.on('request', (request) => {
    const url = request.url();
    if (/^https?:/.test(url) && !url.startsWith(`${origin}/`)) errors.push(`It asks for ${url}`);
  });
  await page.addInitScript(dropDebugAids);
  await page.addInitScript(trackShortTimers);
  await page.goto(`${origin}/iframe.html`);
  await page.addScriptTag({ path: AXE_SCRIPT });
  await page.evaluate('__STORYBOOK_PREVIEW__.ready()');
  await page.evaluate(dropPlaceholders);

  let toolbar: Globals | undefined;

  async function inspect(storyId: string, globals: Globals) {
    if (globals !== toolbar) {
      await page.evaluate(draw, { event: 'setCurrentStory', detail: { storyId: PLAIN_STORY } });
      await page.evaluate(draw, { event: 'updateGlobals', detail: { globals } });
      toolbar = globals;
    }
    errors = [];
    if (!(await page.evaluate(draw, { event: 'setCurrentStory', detail: { storyId } })))
      errors.push('Storybook could not draw it');
    await page.evaluate(settle);
    const { faults, expectedError, ...shown } = await page.evaluate(examine);
    const unexpected = errors.filter((error) => !expectedError || !error.includes(expectedError));
    return { ...shown, faults: [...unexpected, ...faults] };
  }

  return { page, inspect };
}
