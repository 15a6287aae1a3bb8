import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'firebase',
  globalSetup: '<rootDir>/testing/start-emulator.js',
  globalTeardown: '<rootDir>/testing/stop-emulator.js',
  testTimeout: 120_000,
};
