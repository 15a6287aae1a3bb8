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
  fixturesFolder: false,
  screenshotOnRunFailure: true,
  screenshotsFolder: '../../tmp/cypress',
  // The run's own, so that no spec reads a file that an earlier run downloaded.
  downloadsFolder: `${process.env.E2E_FOLDER ?? '../../tmp/cypress'}/downloads`,
  trashAssetsBeforeRuns: false,
  e2e: {
    specPattern: 'src/**/*.cy.ts',
    supportFile: 'src/support/e2e.ts',
    async setupNodeEvents(on) {
      const { registerTasks } = await tsImport('./src/tasks/register-tasks.ts', import.meta.url);
      registerTasks(on);
    },
  },
});
