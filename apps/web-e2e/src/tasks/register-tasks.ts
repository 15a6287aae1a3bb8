import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importSheet } from './import-sheet';
import { nextSpot } from './next-spot';
import { readMail } from './read-mail';
import { server } from './server-under-test';

/** What the commands need from Node, and the counts that `npm test` adds up. */
export function registerTasks(on: Cypress.PluginEvents) {
  on('task', { importSheet, nextSpot, readMail });
  on('after:run', (run) => {
    if (!('runs' in run)) return;
    const { totalPassed: passed, totalFailed: failed, totalPending, totalSkipped } = run;
    const outcome = { passed, failed, skipped: totalPending + totalSkipped };
    writeFileSync(join(server.folder, 'outcome.json'), JSON.stringify(outcome));
  });
}
