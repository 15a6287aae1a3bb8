import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));
const { paths } = JSON.parse(readFileSync(fromRoot('tsconfig.base.json'), 'utf8')).compilerOptions;

// Tests run as ES modules (`node --experimental-vm-modules`), as PGlite and better-auth require.
export default {
  testMatch: ['<rootDir>/**/*.test.{ts,tsx}'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [file]]) => [`^${name}$`, fromRoot(file)]),
  ),
  setupFiles: [fromRoot('libs/testing/jest/optimise-less.cjs')],
  cacheDirectory: fromRoot('node_modules/.cache/jest'),
  maxWorkers: 2,
  reporters: [
    'default',
    fromRoot('tools/checks/jest-outcome.mjs'),
    [
      'jest-junit',
      {
        // A step names its file in JEST_JUNIT_OUTPUT_NAME.
        outputDirectory: fromRoot('tmp/junit'),
        suiteNameTemplate: '{filepath}',
        classNameTemplate: '{filepath}',
        titleTemplate: '{classname} {title}',
        // A file that does not load has no test to fail.
        reportTestSuiteErrors: 'true',
      },
    ],
  ],
};
