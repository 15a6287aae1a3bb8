import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(path, import.meta.url));

// Tests run as ES modules (`node --experimental-vm-modules`), as PGlite and better-auth require.
export default {
  testMatch: ['<rootDir>/**/*.test.{ts,tsx}'],
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: {
    '\\.tsx?$': [
      '@swc/jest',
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
  moduleNameMapper: {
    '^@synchronia/domain$': fromRoot('libs/domain/src/index.ts'),
    '^@synchronia/domain/client$': fromRoot('libs/domain/src/client/index.ts'),
  },
  cacheDirectory: fromRoot('node_modules/.cache/jest'),
};
