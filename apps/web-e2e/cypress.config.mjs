import { nxE2EPreset } from '@nx/cypress/plugins/cypress-preset';
import { defineConfig } from 'cypress';
import { tsImport } from 'tsx/esm/api';

export default defineConfig({
  retries: 0,
  viewportWidth: 1280,
  viewportHeight: 720,
  defaultCommandTimeout: 10_000,
  requestTimeout: 10_000,
  // The top of the page is where toasts and the sticky bars are.
  scrollBehavior: 'center',
  // No page of ours tries to leave its frame, and looking for that in every script is slow.
  modifyObstructiveCode: false,
  screenshotOnRunFailure: true,
  // The run's own, so that no spec reads a file that an earlier run downloaded.
  downloadsFolder: `${process.env.E2E_FOLDER ?? '../../tmp/cypress'}/downloads`,
  trashAssetsBeforeRuns: false,
  e2e: {
    ...nxE2EPreset(import.meta.url),
    // The preset turns it off, and a shopper's browser has it on.
    chromeWebSecurity: true,
    fixturesFolder: false,
    screenshotsFolder: '../../tmp/cypress',
    ...(process.env.E2E_TOGETHER && {
      specPattern: 'src/together.ts',
      supportFile: false,
    }),
    async setupNodeEvents(on, { env }) {
      const { registerTasks } = await tsImport('./src/tasks/register-tasks.ts', import.meta.url);
      return { env: { ...env, ...(await registerTasks(on)) } };
    },
  },
});
