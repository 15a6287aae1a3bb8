import { cpSync } from 'node:fs';
import { buildIfStale } from '../bootstrap/build.mjs';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { missingProgram, verdict } from '../checks/outcome';
import { runJest } from '../checks/run-jest';
import { scratchFolder } from '../checks/scratch-folder';

/** The built web app in Chromium, with a server that stops, and then serves the next release. */
export async function checkOffline() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const [TEST_WEB_BUILD, TEST_NEXT_WEB_BUILD] = [scratchFolder(), scratchFolder()];
  await buildIfStale(['web'], () =>
    cpSync(fromRoot('dist/apps/web'), TEST_WEB_BUILD, { recursive: true }),
  );
  // Unminified, each chunk of the same source gets another name, as after a real change.
  const nextRelease = ['--outDir', TEST_NEXT_WEB_BUILD, '--minify', 'false', '--logLevel', 'error'];
  if (!(await runInstalled('vite/bin/vite.js', ['build', 'apps/web', ...nextRelease])))
    return verdict(false);

  const env = { CHROMIUM, TEST_WEB_BUILD, TEST_NEXT_WEB_BUILD, TEST_DATABASE: 'embedded' };
  return runJest('tools/offline/jest.config.js', env, { offline: true });
}
