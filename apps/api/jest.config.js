import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'api',
  globalSetup: '<rootDir>/src/testing/prepare-databases.js',
  globalTeardown: '<rootDir>/src/testing/remove-databases.js',
  testTimeout: 120_000,
  workerIdleMemoryLimit: '2GB',
};
