import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { SetupError } from '../bootstrap/workspace.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium that `CHROMIUM` names, or else the one on the path. */
export function launchChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const executablePath =
    process.env.CHROMIUM ??
    folders.flatMap((folder) => NAMES.map((name) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new SetupError('Install Chromium, or set CHROMIUM to its program.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
