import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProcess } from '../bootstrap/run-process.mjs';
import { SetupError } from '../bootstrap/workspace.mjs';
import { PACKAGE_FOLDER } from './build-package';

const ENTRIES = {
  domain: 'dist/index.d.ts',
  client: 'dist/client/index.d.ts',
  business: 'dist/business/index.d.ts',
};
const REPORTS = join(PACKAGE_FOLDER, 'api-report');
const NOT_FAULTS = [
  // The library uses no release tags.
  'ae-missing-release-tag',
  // These are in the report, by `includeForgottenExports`.
  'ae-forgotten-export',
  // Redux Toolkit ships one `.ts` file among its declarations.
  'ae-wrong-input-file-type',
];
const OFF = { enabled: false };

const settingsFor = (name: string, entry: string) => ({
  projectFolder: '.',
  mainEntryPointFilePath: entry,
  newlineKind: 'lf',
  compiler: {
    overrideTsconfig: {
      compilerOptions: { module: 'nodenext', strict: true, skipLibCheck: true, types: [] },
      files: [entry],
    },
  },
  apiReport: {
    enabled: true,
    reportFileName: name,
    reportFolder: REPORTS,
    // A type that is not exported still shapes those that are.
    includeForgottenExports: true,
  },
  docModel: OFF,
  dtsRollup: OFF,
  tsdocMetadata: OFF,
  messages: {
    extractorMessageReporting: Object.fromEntries(
      NOT_FAULTS.map((id) => [id, { logLevel: 'none', addToApiReportFile: false }]),
    ),
    tsdocMessageReporting: { default: { logLevel: 'none' } },
  },
});

/** Writes a report of each entry of the built package, and resolves to their folder. */
export async function reportApi(linters: string) {
  const extractor = join(linters, 'node_modules/@microsoft/api-extractor/bin/api-extractor');
  mkdirSync(REPORTS, { recursive: true });
  const runs = Object.entries(ENTRIES).map(([name, entry]) => {
    const settings = join(PACKAGE_FOLDER, `${name}.extractor.json`);
    writeFileSync(settings, JSON.stringify(settingsFor(name, entry)));
    return runProcess(process.execPath, [extractor, 'run', '--local', '--config', settings]);
  });
  if ((await Promise.all(runs)).includes(false)) {
    throw new SetupError('API Extractor failed. The cause is above.');
  }
  return REPORTS;
}
