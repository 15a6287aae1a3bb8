import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  awaitMail,
  importSheet,
  type Installation,
  nextSpot,
  runCommand,
} from '@synchronia/testing';
import { bundleSpec } from './bundle-spec';
import { writeJunit } from './write-junit';

const folder = process.env.E2E_FOLDER;
if (!folder) throw new Error('Run the specs with `npm run e2e` or `npm run e2e:open`.');
const server: Installation = JSON.parse(readFileSync(join(folder, 'server.json'), 'utf8'));

async function readMail({ to, subject }: { to: string; subject: string }) {
  const { text = '' } = await awaitMail(server.settings.DATA_DIR, to, subject);
  return { text, link: /https?:\/\/\S+/.exec(text)?.[0] };
}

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
  on('task', {
    importSheet: (rows) => importSheet(server, rows),
    nextSpot: () => nextSpot(server),
    readMail,
    synchronia: (args) => runCommand(server, args),
  });
  // The interactive runner has no results to give.
  on(
    'after:spec',
    (spec, results?: CypressCommandLine.RunResult) =>
      results && writeJunit(spec, results, server.settings.FEATURES),
  );
  on('after:run', (run) => {
    if (!('runs' in run)) return;
    const { totalPassed: passed, totalFailed: failed, totalPending, totalSkipped } = run;
    const failures = run.runs.flatMap(failuresIn);
    const outcome = { passed, failed, skipped: totalPending + totalSkipped, failures };
    writeFileSync(join(server.product, 'outcome.json'), JSON.stringify(outcome));
  });
}
