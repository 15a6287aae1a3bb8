import { join } from 'node:path';

export interface ServerUnderTest {
  baseUrl: string;
  /** The run's scratch folder, with a copy of the build. */
  folder: string;
  /** What `synchronia` needs to reach this server's data. */
  settings: Record<string, string | undefined> & { DATA_DIR: string };
}

export const commandIn = (folder: string) => join(folder, 'dist/apps/api/main.js');

/** No spec may ask a real tile server. `cy.serveTiles` answers at this address. */
export const testTilesAt = (baseUrl: string) => `${baseUrl}/test-tiles/{z}/{x}/{y}.svg`;
