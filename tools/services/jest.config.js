import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'services',
  globalSetup: '<rootDir>/../../apps/api/src/testing/prepare-databases.js',
  globalTeardown: '<rootDir>/../../apps/api/src/testing/remove-databases.js',
  testTimeout: 120_000,
};
