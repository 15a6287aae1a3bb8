import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Server {
  /** The built `synchronia` command. */
  command: string;
  settings: Record<string, string> & { DATA_DIR: string };
}

const folder = process.env.E2E_FOLDER;
if (!folder) throw new Error('Run the specs with `npm run e2e` or `npm run e2e:open`.');

export const server = {
  folder,
  ...(JSON.parse(readFileSync(join(folder, 'server.json'), 'utf8')) as Server),
};
