import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { runNpm } from '../bootstrap/run-process.mjs';
import { withLock } from '../bootstrap/with-lock.mjs';

/** Where the large programs that only tests need are kept, for every checkout. */
export const PROGRAM_CACHE = join(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'synchronia',
);

export const NO_POSTGRES =
  'PostgreSQL is not installed: `apt-get install postgresql`, or put initdb on PATH';
export const NO_CHROMIUM = 'Chromium is not installed: `apt-get install chromium`, or set CHROMIUM';

/** In the folder that `.ci/run` installs into, or else on PATH. */
const findProgram = (...names: string[]) =>
  [join(PROGRAM_CACHE, 'services/bin'), ...(process.env.PATH ?? '').split(delimiter)]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const findChromium = () =>
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

/** Chromium with no window or address bar, which costs far less to run. It is installed beside it. */
export function findHeadlessShell() {
  const beside = `${findChromium()}-headless-shell`;
  // Debian's is a script. Cypress would end that, and leave the browser running.
  const behindScript = join(beside, '../../lib/chromium', basename(beside));
  return [behindScript, beside].find(existsSync);
}

export const findServices = () => ({
  WEED: findProgram('weed'),
  MAILPIT: findProgram('mailpit'),
  CADDY: findProgram('caddy'),
});

const FLAGS = [
  '--ignore-scripts',
  '--omit=optional',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
];

/** The cache's folder `name`, with `packages` in its node_modules, if they could be installed. */
export async function installOnDemand(name: string, packages: string[]) {
  const folder = join(PROGRAM_CACHE, name);
  await withLock(`${folder}.lock`, () =>
    existsSync(folder) ? undefined : install(folder, packages),
  );
  return existsSync(folder) ? folder : undefined;
}

async function install(folder: string, packages: string[]) {
  console.error(`Installing ${packages.join(', ')} in ${folder}…`);
  const draft = mkdtempSync(`${folder}-`);
  try {
    if (await runNpm(['install', '--prefix', draft, ...FLAGS, ...packages])) {
      renameSync(draft, folder);
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
