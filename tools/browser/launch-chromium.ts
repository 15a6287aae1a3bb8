import { addWitness, OPTIMISE_PAGES_LESS } from '@synchronia/testing';
import { type Browser, chromium } from 'playwright-core';
import { SetupError } from '../bootstrap/workspace.mjs';
import { findChromium, findHeadlessShell, NO_CHROMIUM } from '../checks/programs';

// Left alone, Chromium looks up its maker's services in the background.
const LOOPBACK_NAMES_ONLY =
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

// Whole Chromium spends a second on each new context's unseen address bar.
// This takes the place of Playwright's own list of disabled features.
const NO_ADDRESS_BAR = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup';

const SCREENSHOT_LIMIT_MS = 5000;

/**
 * Takes the headless shell where it is installed beside Chromium.
 * `isWhole` is for what the shell lacks, such as notifications and a camera.
 */
export async function launchChromium({ moreArgs = [] as string[], isWhole = false } = {}) {
  const whole = findChromium();
  if (!whole) throw new SetupError(NO_CHROMIUM);
  const executablePath = isWhole ? whole : (findHeadlessShell() ?? whole);
  // A benchmark measures the browser as it comes.
  const savings =
    process.env.NODE_ENV === 'test'
      ? [OPTIMISE_PAGES_LESS, ...(isWhole ? [NO_ADDRESS_BAR] : [])]
      : [];
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', LOOPBACK_NAMES_ONLY, ...savings, ...moreArgs],
  });
  addWitness({ hasEnded: () => !browser.isConnected(), testify: () => screenshots(browser) });
  return browser;
}

/** A page that has hung or crashed leaves the reason in place of its picture. */
async function screenshots(browser: Browser) {
  const files: Record<string, string | Uint8Array> = {};
  const pages = browser.contexts().flatMap((context) => context.pages());
  for (const [index, page] of pages.entries()) {
    try {
      files[`page-${index + 1}.png`] = await page.screenshot({ timeout: SCREENSHOT_LIMIT_MS });
    } catch (error) {
      files[`page-${index + 1}.txt`] = `No screenshot of ${page.url()}: ${String(error)}`;
    }
  }
  return files;
}
