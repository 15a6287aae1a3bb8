import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'firebase',
  globalSetup: '<rootDir>/testing/start-emulator.js',
  globalTeardown: '<rootDir>/testing/stop-emulator.js',
  testEnvironment: '../../libs/testing/jest/evidence-environment.js',
  testTimeout: 120_000,
};
