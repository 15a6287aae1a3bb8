import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

type Run = CypressCommandLine.RunResult;

const FOLDER = fileURLToPath(new URL('../../../../tmp/junit', import.meta.url));

// XML cannot hold most control characters, even as references.
const escaped = (text: string) =>
  text.replace(/[^\P{Cc}\t\n]/gu, '').replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function verdictOf({ state, displayError }: Run['tests'][number]) {
  if (state === 'passed') return '';
  if (state !== 'failed') return '<skipped/>';
  const error = escaped(displayError ?? '');
  return `<failure message="${error.split('\n')[0]}">${error}</failure>`;
}

/** Cypress's own JUnit reporter would take the place of the one that prints the results. */
export function writeJunit(
  { relative }: Cypress.Spec,
  { tests, stats, error }: Run,
  features = 'all',
) {
  const spec = relative.replace(/^.*src[\\/]|\.cy\.ts$/g, '');
  const name = features === 'all' ? spec : `${spec}.features-${features}`;
  const testCase = (title: string, durationMs: number, verdict: string) =>
    `  <testcase classname="${escaped(name)}" name="${escaped(title)}" time="${durationMs / 1000}">${verdict}</testcase>`;

  // A spec that does not compile, or whose browser crashes, has an error and no results.
  const cases = error
    ? [testCase('the spec runs', 0, `<failure>${escaped(error)}</failure>`)]
    : tests.map((test) => testCase(test.title.join(' '), test.duration ?? 0, verdictOf(test)));
  const counts = `tests="${cases.length}" failures="${error ? 1 : stats.failures}" skipped="${stats.pending + stats.skipped}"`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuite name="${escaped(name)}" ${counts} time="${(stats.duration ?? 0) / 1000}">`,
    ...cases,
    '</testsuite>\n',
  ];

  const file = join(FOLDER, `${name}.xml`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines.join('\n'));
}
