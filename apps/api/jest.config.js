import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'api',
  globalSetup: '<rootDir>/src/testing/prepare-databases.js',
  globalTeardown: '<rootDir>/src/testing/remove-databases.js',
  // Jest's own runner loads the server and compiles PGlite anew for each file, at ten seconds each.
  runner: 'jest-light-runner/child-process',
  setupFiles: ['<rootDir>/src/testing/prepare-worker.js'],
};
