import { createRequire } from 'node:module';
import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'api',
  globalSetup: '<rootDir>/../../libs/testing/jest/prepare-run.js',
  // Jest's own runner loads the server and compiles PGlite anew for each file, at ten seconds each.
  // It is given as a path, because Nx takes a name to be short for `jest-runner-NAME`.
  runner: createRequire(import.meta.url).resolve('jest-light-runner/child-process'),
  setupFiles: [...preset.setupFiles, '<rootDir>/src/testing/prepare-worker.js'],
};
