import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'pages',
  globalSetup: '<rootDir>/../../libs/testing/jest/prepare-run.js',
  testEnvironment: '../../libs/testing/jest/evidence-environment.js',
  testTimeout: 180_000,
};
