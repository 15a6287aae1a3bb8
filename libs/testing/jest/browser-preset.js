import { fileURLToPath } from 'node:url';
import preset from '../../../jest.preset.js';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** For components that need no server. */
export const inBrowser = {
  ...preset,
  testEnvironment: beside('browser-environment.js'),
  testEnvironmentOptions: { customExportConditions: ['node', 'node-addons'] },
  setupFilesAfterEnv: [beside('prepare-browser.js')],
  moduleNameMapper: { ...preset.moduleNameMapper, '\\.(css|svg|webp)$': beside('asset.cjs') },
  testTimeout: 120_000,
};

/** For hooks and components, with one real server for the run. */
export const inBrowserWithServer = { ...inBrowser, globalSetup: beside('start-shared-server.js') };
