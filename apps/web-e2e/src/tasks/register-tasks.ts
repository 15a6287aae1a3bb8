import { OPTIMISE_PAGES_LESS } from '@synchronia/testing';
import { bundleSpec, together } from './bundle-spec';
import { reports } from './reports';
import { reachServer } from './server-under-test';

/** What the commands need from Node, and the reports. Resolves to what specs read from `Cypress.env`. */
export async function registerTasks(on: Cypress.PluginEvents) {
  const { tasks, mailDomain, startAnew, end, log } = await reachServer();
  const report = reports(log);

  on('file:preprocessor', bundleSpec);
  if (together) {
    on('before:browser:launch', (_, launch) => ({
      ...launch,
      args: [...launch.args, OPTIMISE_PAGES_LESS],
    }));
  }
  on('task', {
    ...tasks,
    async startSpec() {
      report.beforeSpec();
      await startAnew?.();
      return null;
    },
  });
  on('after:screenshot', report.afterScreenshot);
  // Not a hook of the spec's, which a crash of the browser would skip.
  on('after:spec', async (_, run?: CypressCommandLine.RunResult) => {
    // The interactive runner has no results to give.
    if (run) report.afterSpec(run);
    await end?.();
  });
  on('after:run', (run) => ('runs' in run ? report.afterRun(run) : undefined));
  return { mailDomain };
}
