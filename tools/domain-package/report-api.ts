import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SetupError } from '../bootstrap/workspace.mjs';
import { ENTRIES, PACKAGE_FOLDER } from './build-package';

/** What is used of API Extractor, which is installed on demand. */
interface ApiExtractor {
  ExtractorConfig: { prepare(options: object): object };
  CompilerState: { create(config: object, options: object): object };
  Extractor: { invoke(config: object, options: object): { succeeded: boolean } };
}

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
  projectFolder: PACKAGE_FOLDER,
  mainEntryPointFilePath: join(PACKAGE_FOLDER, entry),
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
    reportTempFolder: REPORTS,
    // A type that is not exported still shapes those that are.
    includeForgottenExports: true,
  },
  docModel: OFF,
  dtsRollup: OFF,
  tsdocMetadata: OFF,
  messages: {
    compilerMessageReporting: { default: { logLevel: 'warning' } },
    extractorMessageReporting: Object.fromEntries(
      NOT_FAULTS.map((id) => [id, { logLevel: 'none', addToApiReportFile: false }]),
    ),
    tsdocMessageReporting: { default: { logLevel: 'none' } },
  },
});

/** Writes a report of each entry of the built package, and gives their folder. */
export function reportApi(tools: string) {
  const { CompilerState, Extractor, ExtractorConfig } = createRequire(join(tools, 'package.json'))(
    '@microsoft/api-extractor',
  ) as ApiExtractor;
  mkdirSync(REPORTS, { recursive: true });
  const additionalEntryPoints = Object.values(ENTRIES).map((entry) => join(PACKAGE_FOLDER, entry));
  // One compilation serves every entry.
  let compilerState: object | undefined;
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const config = ExtractorConfig.prepare({
      configObject: settingsFor(name, entry),
      packageJsonFullPath: join(PACKAGE_FOLDER, 'package.json'),
    });
    compilerState ??= CompilerState.create(config, { additionalEntryPoints });
    if (!Extractor.invoke(config, { localBuild: true, compilerState }).succeeded)
      throw new SetupError('API Extractor failed. The cause is above.');
  }
  return REPORTS;
}
