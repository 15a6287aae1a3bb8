import { chromium } from 'playwright-core';
import { SetupError } from '../bootstrap/workspace.mjs';
import { findChromium, NO_CHROMIUM } from '../checks/programs';

// Left alone, Chromium looks up its maker's services in the background.
const LOOPBACK_NAMES_ONLY =
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

export function launchChromium(moreArgs: string[] = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new SetupError(NO_CHROMIUM);
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', LOOPBACK_NAMES_ONLY, ...moreArgs],
  });
}
