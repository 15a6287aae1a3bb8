import preset from '../../jest.preset.js';
import { inBrowserWithServer } from '../testing/jest/browser-preset.js';

// These three are the run's, and no project's.
const { maxWorkers, reporters, testTimeout, ...hooks } = inBrowserWithServer;
const { transform, moduleNameMapper, extensionsToTreatAsEsm, cacheDirectory } = preset;
const plain = { transform, moduleNameMapper, extensionsToTreatAsEsm, cacheDirectory };

// Only the hooks, in `.test.tsx` files, need a page and a server.
export default {
  ...{ maxWorkers, reporters, testTimeout },
  projects: [
    { ...plain, displayName: 'domain', testMatch: ['<rootDir>/**/*.test.ts'] },
    { ...hooks, displayName: 'hooks', testMatch: ['<rootDir>/**/*.test.tsx'] },
  ],
};
