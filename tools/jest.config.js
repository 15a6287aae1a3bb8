import preset from '../jest.preset.js';

export default {
  ...preset,
  displayName: 'tools',
  // Those need the emulator, and have steps of their own.
  testPathIgnorePatterns: ['<rootDir>/firebase/'],
};
