import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'scanner',
  globalSetup: '<rootDir>/../../libs/testing/jest/prepare-run.js',
  testTimeout: 120_000,
};
