import preset from '../jest.preset.js';

export default {
  ...preset,
  displayName: 'tools',
  // Those need the emulator or a browser, and have steps of their own.
  testPathIgnorePatterns: ['<rootDir>/firebase/', '<rootDir>/offline/'],
};
