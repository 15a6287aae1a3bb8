// What a run leaves behind: a JUnit file for each spec, evidence of each failure, and the counts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type JunitCase, writeJunit } from '@synchronia/testing';
import { together } from './bundle-spec';
import { folder, target } from './server-under-test';

type Run = CypressCommandLine.RunResult;

/** The cases of a run, by spec. One that does not compile, or whose browser crashes, has no results. */
function casesIn({ spec, tests, error }: Run) {
  const ownName = spec.relative.replace(/^.*src[\\/]|(\.cy)?\.ts$/g, '');
  const bySpec: Record<string, JunitCase[]> = {};
  if (error) return { [ownName]: [{ name: 'the spec runs', ms: 0, failure: error }] };
  for (const { title, duration = 0, state, displayError } of tests) {
    const [specName = '', ...rest] = together ? title : [ownName, ...title];
    (bySpec[specName] ??= []).push({
      name: rest.join(' '),
      ms: duration,
      isSkipped: state !== 'passed',
      failure: state === 'failed' ? (displayError ?? '') : undefined,
    });
  }
  return bySpec;
}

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
    afterSpec(run: Run) {
      const suffix = features === 'all' ? '' : `.features-${features}`;
      for (const [spec, cases] of Object.entries(casesIn(run))) writeJunit(spec + suffix, cases);
    },

    afterRun({ runs, ...totals }: CypressCommandLine.CypressRunResult) {
      const failures = runs
        .flatMap((run) => Object.entries(casesIn(run)))
        .flatMap(([spec, cases]) =>
          cases.flatMap(({ name, failure: message }) =>
            message === undefined ? [] : [{ name: `${spec}: ${name}`, message }],
          ),
        );
      const { totalPassed: passed, totalFailed: failed, totalPending, totalSkipped } = totals;
      const outcome = { passed, failed, skipped: totalPending + totalSkipped, failures };
      writeFileSync(join(folder, 'outcome.json'), JSON.stringify(outcome));
    },
  };
}
