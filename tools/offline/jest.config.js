import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'offline',
  globalSetup: '<rootDir>/../../apps/api/src/testing/prepare-databases.js',
  globalTeardown: '<rootDir>/../../apps/api/src/testing/remove-databases.js',
  testTimeout: 180_000,
};
