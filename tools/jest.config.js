import preset from '../jest.preset.js';

export default {
  ...preset,
  displayName: 'tools',
  testTimeout: 120_000,
  // Those need the emulator, a browser, an install or other servers, and have steps of their own.
  testPathIgnorePatterns: [
    '<rootDir>/domain-package/',
    '<rootDir>/firebase/',
    '<rootDir>/offline/',
    '<rootDir>/package/',
    '<rootDir>/pages/',
    '<rootDir>/services/',
    '<rootDir>/storybook/',
    '<rootDir>/till/',
  ],
};
