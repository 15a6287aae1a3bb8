import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { SetupError } from '../bootstrap/workspace.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
// Left alone, Chromium looks up its maker's services in the background.
const LOOPBACK_NAMES_ONLY =
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

/** The Chromium that `CHROMIUM` names, or else the one on the path. */
export function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return (
    process.env.CHROMIUM ??
    folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(existsSync)
  );
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new SetupError('Install Chromium, or set CHROMIUM to its program.');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', LOOPBACK_NAMES_ONLY],
  });
}
