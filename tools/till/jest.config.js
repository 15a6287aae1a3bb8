import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'scanner',
  globalSetup: '<rootDir>/../../libs/testing/jest/prepare-run.js',
  testEnvironment: '../../libs/testing/jest/evidence-environment.js',
  testTimeout: 120_000,
};
