import preset from '../../jest.preset.js';

export default {
  ...preset,
  displayName: 'storybook',
  testEnvironment: '../../libs/testing/jest/evidence-environment.js',
  testTimeout: 60_000,
  maxConcurrency: 3,
};
