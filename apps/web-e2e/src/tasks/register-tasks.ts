import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleSpec } from './bundle-spec';
import { importSheet } from './import-sheet';
import { nextSpot } from './next-spot';
import { readMail } from './read-mail';
import { server, synchronia } from './server-under-test';
import { writeJunit } from './write-junit';

function failuresIn({ spec, tests, error }: CypressCommandLine.RunResult) {
  if (error) return [{ name: spec.relative, message: error }];
  return tests
    .filter(({ state }) => state === 'failed')
    .map((test) => ({
      name: `${spec.relative}: ${test.title.join(' ')}`,
      message: test.displayError ?? '',
    }));
}

/** What the commands need from Node, the reports, and the counts that `npm test` adds up. */
export function registerTasks(on: Cypress.PluginEvents) {
  on('file:preprocessor', bundleSpec);
  on('task', { importSheet, nextSpot, readMail, synchronia });
  // The interactive runner has no results to give.
  on(
    'after:spec',
    (spec, results?: CypressCommandLine.RunResult) => results && writeJunit(spec, results),
  );
  on('after:run', (run) => {
    if (!('runs' in run)) return;
    const { totalPassed: passed, totalFailed: failed, totalPending, totalSkipped } = run;
    const failures = run.runs.flatMap(failuresIn);
    const outcome = { passed, failed, skipped: totalPending + totalSkipped, failures };
    writeFileSync(join(server.folder, 'outcome.json'), JSON.stringify(outcome));
  });
}
