import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fromRoot } from './folders';

export interface JunitCase {
  name: string;
  ms: number;
  isSkipped?: boolean;
  /** Why it failed, if it did. */
  failure?: string;
}

// XML cannot hold most control characters, even as references.
const escaped = (text: string) =>
  text.replace(/[^\P{Cc}\t\n]/gu, '').replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function verdictOf({ isSkipped, failure }: JunitCase) {
  if (failure === undefined) return isSkipped ? '<skipped/>' : '';
  return `<failure message="${escaped(failure).split('\n')[0]}">${escaped(failure)}</failure>`;
}

export function writeJunit(suite: string, cases: JunitCase[]) {
  const failed = cases.filter(({ failure }) => failure !== undefined);
  const skipped = cases.filter((it) => it.isSkipped && !failed.includes(it));
  const seconds = cases.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuite name="${escaped(suite)}" tests="${cases.length}" failures="${failed.length}" skipped="${skipped.length}" time="${seconds}">`,
    ...cases.map(
      (it) =>
        `  <testcase classname="${escaped(suite)}" name="${escaped(it.name)}" time="${it.ms / 1000}">${verdictOf(it)}</testcase>`,
    ),
    '</testsuite>\n',
  ];
  const file = fromRoot('tmp/junit', `${suite}.xml`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines.join('\n'));
  return file;
}
