// What a run leaves behind: a JUnit file for each spec, evidence of each failure, and the counts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type JunitCase, writeJunit } from '@synchronia/testing';
import { folder, target } from './server-under-test';

type Run = CypressCommandLine.RunResult;

const nameOf = ({ relative }: Cypress.Spec) => relative.replace(/^.*src[\\/]|\.cy\.ts$/g, '');

/** A spec that does not compile, or whose browser crashes, has an error and no results. */
const casesIn = ({ tests, error }: Run): JunitCase[] =>
  error
    ? [{ name: 'the spec runs', ms: 0, failure: error }]
    : tests.map(({ title, duration = 0, state, displayError }) => ({
        name: title.join(' '),
        ms: duration,
        isSkipped: state !== 'passed',
        failure: state === 'failed' ? (displayError ?? '') : undefined,
      }));

/** `remoteLog` reads the last seconds of a log that is on another machine. */
export function reports(remoteLog?: (lastSeconds: number) => Promise<string[]>) {
  const { features, logFile } = target;
  const ownLog = () => (logFile && existsSync(logFile) ? readFileSync(logFile, 'utf8') : '');
  let began = { ms: Date.now(), logLength: 0 };

  async function logOfSpec() {
    if (logFile || !remoteLog) return ownLog().slice(began.logLength);
    return remoteLog(Math.min(Math.ceil((Date.now() - began.ms) / 1000) + 1, 3600)).then(
      (lines) => lines.join('\n'),
      (error: Error) => `The server's log could not be read. ${error.message}`,
    );
  }

  return {
    beforeSpec: () => void (began = { ms: Date.now(), logLength: ownLog().length }),

    async afterScreenshot({ path, testFailure }: Cypress.ScreenshotDetails) {
      if (testFailure) writeFileSync(path.replace(/png$/, 'log'), await logOfSpec());
      return {};
    },

    /** Cypress's own JUnit reporter would take the place of the one that prints the results. */
    afterSpec(spec: Cypress.Spec, run: Run) {
      const suffix = features === 'all' ? '' : `.features-${features}`;
      writeJunit(nameOf(spec) + suffix, casesIn(run));
    },

    afterRun({ runs, ...totals }: CypressCommandLine.CypressRunResult) {
      const failures = runs.flatMap((run) =>
        casesIn(run).flatMap(({ name, failure: message }) =>
          message === undefined ? [] : [{ name: `${run.spec.relative}: ${name}`, message }],
        ),
      );
      const { totalPassed: passed, totalFailed: failed, totalPending, totalSkipped } = totals;
      const outcome = { passed, failed, skipped: totalPending + totalSkipped, failures };
      writeFileSync(join(folder, 'outcome.json'), JSON.stringify(outcome));
    },
  };
}
