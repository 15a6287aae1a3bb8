import { scratchFolder } from '@synchronia/testing';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { missingProgram, verdict } from '../checks/outcome';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { runJest } from '../checks/run-jest';

/** Runs one of Storybook's commands on this workspace's configuration. */
export const runStorybook = (args: string[], env: NodeJS.ProcessEnv = {}) =>
  runInstalled(
    'storybook/dist/bin/dispatcher.js',
    [...args, '--config-dir=libs/stories/config', '--disable-telemetry'],
    { env },
  );

/** Builds the stories, and inspects each in Chromium. */
export async function checkStorybook() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const TEST_STORYBOOK = scratchFolder();
  const build = ['build', '--preview-only', '--quiet', '--loglevel=warn', '-o', TEST_STORYBOOK];
  // Nx hands down a NODE_ENV of its own, by which Vite would choose other builds of some packages.
  if (!(await runStorybook(build, { STORYBOOK_CHECK: '1', NODE_ENV: 'production' })))
    return verdict(false);
  return runJest('tools/storybook/jest.config.js', { CHROMIUM, TEST_STORYBOOK }, { offline: true });
}
